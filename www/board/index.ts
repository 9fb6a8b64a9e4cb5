/** `hansu/board`: defines `<hansu-board>`. Without a DOM it does nothing. */

import { HansuBoard } from "./element.ts";

export type { BoardProps } from "./jsx.ts";
export { pieceImage, sideColor } from "./piece-image.ts";
export type * from "./types.ts";
export { HansuBoard };

declare global {
  interface HTMLElementTagNameMap {
    "hansu-board": HansuBoard;
  }
}

if (globalThis.customElements && !customElements.get("hansu-board")) {
  customElements.define("hansu-board", HansuBoard);
}
