import type { Drawing } from "../../../board/art/drawing.ts";
import { paintBoard } from "./board.ts";
import { clearReach, paintClearPiece } from "./clear-pieces.ts";
import { COLOURS, CONTRAST } from "./colours.ts";
import { paintSolidPiece, solidReach } from "./solid-pieces.ts";

/** From the outermost lines to the board's edge. */
const MARGIN = 0.78;

export const DRAWING: Drawing<typeof COLOURS> = {
  colours: () => COLOURS,
  contrastColours: CONTRAST,
  size: ({ columns, rows }) => ({ width: columns - 1 + 2 * MARGIN, height: rows - 1 + 2 * MARGIN }),
  paintBoard,
  paintPiece(ctx, figure, style) {
    const paint = style.variant.stacks ? paintClearPiece : paintSolidPiece;
    paint(ctx, figure, style);
  },
  // A clear piece's letter covers only half of it, which is too small for a button.
  paintIcon: paintSolidPiece,
  radius: (figure, { stacks }) => (stacks ? clearReach(figure) : solidReach(figure)) * 1.08,
  glowsInCheck: "general",
};
