/** Makes the browser's own Print give the score sheet of the game that is shown. */

import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import styles from "./score-sheet.css?inline";
import { type Printable, ScoreSheet } from "./score-sheet.tsx";

/** The last is the one in front: a dialog's comes after its screen's. */
const offers: (() => Printable)[] = [];
const paper = Object.assign(document.createElement("div"), { className: "paper" });

/** Offers a game for printing, until the function returned is called. */
export function offerToPrint(offer: () => Printable): () => void {
  offers.push(offer);
  return () => {
    offers.splice(offers.indexOf(offer), 1);
    paper.remove();
  };
}

/** The same for as long as a component is shown. */
export function usePrintable(printable: Printable): void {
  const latest = useRef(printable);
  latest.current = printable;
  useLayoutEffect(() => offerToPrint(() => latest.current), []);
}

/** It stays afterwards, unseen: phones go on laying the pages out after `afterprint`. */
function prepare(): void {
  const printable = offers.at(-1)?.();
  if (!printable) return;
  render(null, paper);
  render(
    <>
      <style>{styles}</style>
      <ScoreSheet {...printable} />
    </>,
    paper,
  );
  document.body.append(paper);
}

addEventListener("beforeprint", prepare);
// A preview in the browser's developer tools changes the medium without that event.
matchMedia("print").addEventListener("change", ({ matches }) => {
  if (matches) prepare();
});
