/** Janggi's usual pieces, in three sizes. */

import type { PieceKind } from "hansu";
import type { Figure } from "../../../board/art/drawing.ts";
import { linear, polygon, white } from "../../../board/art/primitives.ts";
import type { Surface } from "../../../board/art/surface.ts";
import type { JanggiStyle } from "./colours.ts";
import { paintLetter } from "./letters.ts";
import { octagon, paintFacets } from "./octagon.ts";

const SIZES: Partial<Record<PieceKind, number>> = { general: 0.53, guard: 0.355, soldier: 0.355 };

/** From the centre of the piece to each of its sides. */
export const solidReach = ({ kinds }: Figure) => SIZES[kinds[0] ?? "chariot"] ?? 0.44;

export function paintSolidPiece(surface: Surface, figure: Figure, style: JanggiStyle): void {
  const reach = solidReach(figure);
  const body = polygon(octagon(reach));
  const { colours } = style;
  surface.with({ origin: { x: 0, y: 0.03 } }, () => {
    surface.fill(body, colours.piece, { shadow: 0.55 });
    surface.fill(body, "rgba(105,70,25,.55)");
  });
  surface.with({ origin: { x: 0, y: -0.022 } }, () => {
    surface.fill(body, colours.piece);
    surface.fill(body, linear([-reach, -reach, reach, reach], white(0.4), "rgba(170,120,50,.16)"));
    paintFacets(surface, reach, reach - 0.045, "#7a5420");
    surface.stroke(body, "rgba(80,50,15,.55)", 0.012);
    // Han's pieces have a rim line, so that colour is not all that tells the sides apart.
    if (figure.side === "han") surface.stroke(polygon(octagon(reach - 0.06)), colours.han, 0.014);
    const size = reach * 1.42 - 0.03;
    paintLetter(surface, figure.side, figure.kinds[0] ?? "soldier", [size, size], style);
  });
}
