/** What the page takes from the element's sources, because `hansu/board` does not export it. */
export { type ColourName, coloursOf } from "../board/art/colours.ts";
export { ignoreDoubleTaps } from "../shared/double-tap.ts";
export { riskOfPass } from "../shared/pass-risk.ts";
export { pieceImage } from "../board/piece-image.ts";
export { TEXT } from "../board/text.ts";
