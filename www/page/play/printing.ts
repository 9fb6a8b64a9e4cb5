import { withTexts } from "../i18n/texts.ts";
import type { Match } from "./match.ts";

/** Lets the board have the network to itself. */
const DELAY_MS = 5000;

/**
 * Makes the browser's Print give this game, until the function returned is called. Printing cannot
 * wait for its code, so that is fetched once the user does anything, or after a while.
 */
export function printWhenAsked(match: Match): () => void {
  const waiting = new AbortController();
  let withdraw: (() => void) | undefined;
  let isShown = true;
  const load = async () => {
    waiting.abort();
    const { offerToPrint } = await withTexts(import("../print/printing.tsx"));
    const { recordOf } = await withTexts(import("../records/record-of.ts"));
    if (!isShown) return;
    withdraw = offerToPrint(() => ({
      record: recordOf(match.saved),
      side: match.saved.orientation,
    }));
  };
  // Without it, the screen is printed.
  const tryToLoad = () => waiting.signal.aborted || load().catch(() => {});
  setTimeout(tryToLoad, DELAY_MS);
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, tryToLoad, { capture: true, signal: waiting.signal });
  }
  return () => {
    isShown = false;
    waiting.abort();
    withdraw?.();
  };
}
