/** Janggi's usual pieces, in three sizes. */

import type { PieceKind } from "hansu";
import type { Figure } from "../../../board/art/drawing.ts";
import {
  at,
  type Context2D,
  fill,
  linear,
  polyline,
  raised,
  stroke,
  white,
} from "../../../board/art/primitives.ts";
import type { JanggiStyle } from "./colours.ts";
import { paintLetter } from "./letters.ts";
import { octagon, paintFacets } from "./octagon.ts";

const SIZES: Partial<Record<PieceKind, number>> = { general: 0.53, guard: 0.355, soldier: 0.355 };

/** From the centre of the piece to each of its sides. */
export const solidReach = ({ kinds }: Figure) => SIZES[kinds[0] ?? "chariot"] ?? 0.44;

export function paintSolidPiece(ctx: Context2D, figure: Figure, style: JanggiStyle): void {
  const reach = solidReach(figure);
  const body = polyline(octagon(reach), true);
  const { colours } = style;
  at(ctx, { x: 0, y: 0.03 }, () => {
    raised(ctx, body, colours.piece, 0.55);
    fill(ctx, body, "rgba(105,70,25,.55)");
  });
  at(ctx, { x: 0, y: -0.022 }, () => {
    fill(ctx, body, colours.piece);
    fill(
      ctx,
      body,
      linear(ctx, [-reach, -reach, reach, reach], white(0.4), "rgba(170,120,50,.16)"),
    );
    paintFacets(ctx, reach, reach - 0.045, "#7a5420");
    stroke(ctx, body, "rgba(80,50,15,.55)", 0.012);
    // Han's pieces have a rim line, so that colour is not all that tells the sides apart.
    if (figure.side === "han")
      stroke(ctx, polyline(octagon(reach - 0.06), true), colours.han, 0.014);
    const size = reach * 1.42 - 0.03;
    paintLetter(ctx, figure.side, figure.kinds[0] ?? "soldier", [size, size], style);
  });
}
