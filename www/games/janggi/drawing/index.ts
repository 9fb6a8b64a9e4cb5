import type { Drawing } from "../../../board/art/drawing.ts";
import { layOut } from "../../../board/art/layout.ts";
import { paintBoard } from "./board.ts";
import { clearReach, paintClearPiece } from "./clear-pieces.ts";
import { COLOURS, CONTRAST } from "./colours.ts";
import { paintSolidPiece, solidReach } from "./solid-pieces.ts";

/** From the outermost lines to the board's edge. */
const MARGIN = 0.78;

export const DRAWING: Drawing<typeof COLOURS> = {
  colours: () => COLOURS,
  contrastColours: CONTRAST,
  layOut(board, bottom) {
    const size = { width: board.columns - 1 + 2 * MARGIN, height: board.rows - 1 + 2 * MARGIN };
    return layOut(board, size, bottom);
  },
  paintBoard,
  paintPiece(surface, figure, style) {
    const paint = style.variant.stacks ? paintClearPiece : paintSolidPiece;
    paint(surface, figure, style);
  },
  // A clear piece's letter covers only half of it, which is too small for a button.
  paintIcon: paintSolidPiece,
  radius: (figure, { stacks }) => (stacks ? clearReach(figure) : solidReach(figure)) * 1.08,
  glowsInCheck: "general",
};
