/** Where the user was in each analysis and collection, so that opening it again returns there. */
import * as v from "valibot";
import { href, parseAddress } from "../router.ts";
import { readLocal, readTexts, writeLocal } from "../storage/local.ts";

const PLACES_KEPT = 100;

function isIn(address: string, kind: string, id: string | undefined): boolean {
  const { args } = parseAddress(address);
  return args[0] === kind && args[1] === id;
}

export function rememberPlace(address: string): void {
  writeLocal("analysis", address, "sessionStorage");
  const [kind, id] = parseAddress(address).args;
  if (kind !== "study" && kind !== "file") return;
  const others = readTexts("places").filter((place) => !isIn(place, kind, id));
  writeLocal("places", [address, ...others].slice(0, PLACES_KEPT));
}

/** The address of the analysis that this tab showed last. */
export function lastPlace(): string | undefined {
  return readLocal("analysis", v.string(), "sessionStorage");
}

export function placeIn(kind: "study" | "file", id: string): string {
  return readTexts("places").find((place) => isIn(place, kind, id)) ?? href("analysis", kind, id);
}
