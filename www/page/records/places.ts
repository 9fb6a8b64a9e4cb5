/** Where the user was in each analysis and collection, so that opening it again returns there. */

import type { Game, Side } from "hansu";
import * as v from "valibot";
import { href, parseAddress, withView } from "../router.ts";
import type { Source } from "../storage/edits.ts";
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

/** For a game that has been removed from its collection. */
export function forgetPlace(source: Source): void {
  const others = readTexts("places").filter(
    (place) => `${parseAddress(place).args}` !== `${source}`,
  );
  writeLocal("places", others);
}

/** The address of the analysis that this tab showed last. */
export function lastPlaceOfTab(): string | undefined {
  return readLocal("analysis", v.string(), "sessionStorage");
}

export function lastPlaceIn(kind: "study" | "file", id: string): string {
  return readTexts("places").find((place) => isIn(place, kind, id)) ?? href("analysis", kind, id);
}

/** The address at which Analysis opens `source`, at a node's path and with a side at the bottom. */
export function analysisHref(source: Source, at?: string | number, side?: Side): string {
  return withView(source[0] === "link" ? href(...source) : href("analysis", ...source), {
    at,
    side,
  });
}

/** The side that an address puts at the bottom, else the user's own, else the first. */
export function sideAtBottom({ sides, turn }: Game, view: URLSearchParams, seat?: Side): Side {
  return sides.find((side) => side === view.get("side")) ?? seat ?? sides[0] ?? turn;
}
