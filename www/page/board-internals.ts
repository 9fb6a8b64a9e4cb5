/** What the page takes from the element's sources, because `hansu/board` does not export it. */
export { type ColourName, coloursOf } from "../board/art/colours.ts";
export { ignoreDoubleTaps } from "../board/double-tap.ts";
export { riskOfPass } from "../board/pass.ts";
export { pieceImage } from "../board/piece-image.ts";
export { TEXT } from "../board/text.ts";
