import { lastPlaceOfTab } from "../records/places.ts";
import { openSource } from "../records/source.ts";
import { parseAddress, type Route } from "../router.ts";
import { Study } from "./study.ts";

/** The analysis that an address names: `#link/<text>`, `#analysis/<source>`, or `#analysis` for this tab's last. */
export async function loadStudy({ name, args, view }: Route): Promise<Study> {
  const source = name === "link" ? [name, ...args] : args;
  const last = source[0] ? undefined : lastPlaceOfTab();
  // The last one may have been deleted since.
  const resumed = last && (await loadStudy(parseAddress(last)).catch(() => undefined));
  return resumed || new Study(await openSource(source), view);
}
