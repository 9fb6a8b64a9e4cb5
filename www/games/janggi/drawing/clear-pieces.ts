/** Eopgi's clear pieces. Each is lettered on one half, so that a stack shows both letters. */

import type { Figure } from "../../../board/art/drawing.ts";
import {
  at,
  type Context2D,
  fill,
  linear,
  oval,
  polyline,
  raised,
  rounded,
  stroke,
  white,
} from "../../../board/art/primitives.ts";
import type { JanggiStyle } from "./colours.ts";
import { paintLetter } from "./letters.ts";
import { octagon, paintFacets } from "./octagon.ts";

/** From the centre of the piece to each of its sides. */
export const clearReach = ({ kinds }: Figure) => (kinds[0] === "general" ? 0.51 : 0.46);

/** The clear body: its shadow falls only outside it, so the board's lines show through. */
function glass(ctx: Context2D, reach: number, ink: string): void {
  const body = polyline(octagon(reach), true);
  const outside = rounded(-1, -1, 2, 2, 0);
  outside.addPath(body);
  ctx.save();
  ctx.clip(outside, "evenodd");
  at(ctx, { x: 0, y: 0.04 }, () => {
    raised(ctx, body, "#e9f1ee", 0.45);
    ctx.globalAlpha = 0.5;
    fill(ctx, body, ink);
  });
  ctx.restore();
  fill(
    ctx,
    body,
    linear(ctx, [-reach, -reach, reach, reach], white(0.42), white(0.08), white(0.24)),
  );
}

function rim(ctx: Context2D, reach: number, ink: string, double: boolean): void {
  paintFacets(ctx, reach, reach - 0.04, ink);
  ctx.globalAlpha = 0.8;
  stroke(ctx, polyline(octagon(reach), true), ink, 0.016);
  // Han's second line tells the sides apart without colour.
  if (double) stroke(ctx, polyline(octagon(reach - 0.045), true), ink, 0.012);
  ctx.globalAlpha = 1;
}

/** The frosted half that bears a letter: -1 left, 1 right. It reaches `overlap` past the middle. */
function half(ctx: Context2D, reach: number, direction: number, overlap: number): void {
  ctx.save();
  ctx.clip(polyline(octagon(reach), true));
  ctx.scale(-direction, 1);
  fill(ctx, rounded(-1, -1, 1 + overlap, 2, 0), white(0.84));
  stroke(
    ctx,
    polyline([
      { x: overlap, y: -1 },
      { x: overlap, y: 1 },
    ]),
    "rgba(60,70,70,.3)",
    0.012,
  );
  ctx.restore();
}

/** The socket that takes a partner, or a padlock while a soldier may not stack. */
function socket(ctx: Context2D, locked: boolean, ink: string): void {
  if (locked) {
    stroke(ctx, rounded(-0.042, -0.105, 0.084, 0.16, 0.042), ink, 0.026);
    fill(ctx, rounded(-0.075, -0.025, 0.15, 0.125, 0.022), ink);
    return;
  }
  stroke(ctx, oval(0.006, 0.01, 0.06), white(0.9), 0.018);
  stroke(ctx, oval(0, 0, 0.06), "rgba(60,60,50,.35)", 0.014);
}

export function paintClearPiece(ctx: Context2D, figure: Figure, style: JanggiStyle): void {
  const { side, kinds } = figure;
  const [first = "soldier", second] = kinds;
  const reach = clearReach(figure);
  const ink = style.colours[side === "han" ? "han" : "cho"];
  if (second) {
    at(ctx, { x: 0, y: 0.035 }, () => {
      glass(ctx, reach, ink);
      rim(ctx, reach, ink, false);
    });
  }
  at(ctx, { x: 0, y: second ? -0.06 : -0.02 }, () => {
    glass(ctx, reach, ink);
    if (first === "general") {
      fill(ctx, polyline(octagon(reach), true), white(0.78));
      paintLetter(ctx, side, first, [0.72, 0.72], style);
    } else if (second) {
      half(ctx, reach, -1, 0);
      half(ctx, reach, 1, 0);
      at(ctx, { x: -0.205, y: 0 }, () => paintLetter(ctx, side, first, [0.4, 0.55], style));
      at(ctx, { x: 0.205, y: 0 }, () => paintLetter(ctx, side, second, [0.4, 0.55], style));
    } else {
      half(ctx, reach, -1, 0.11);
      at(ctx, { x: -0.15, y: 0 }, () => paintLetter(ctx, side, first, [0.48, 0.57], style));
      at(ctx, { x: 0.265, y: 0 }, () => socket(ctx, figure.unmoved === true, ink));
    }
    rim(ctx, reach, ink, side === "han");
  });
}
