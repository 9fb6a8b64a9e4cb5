/** Eopgi's clear pieces. Each is lettered on one half, so that a stack shows both letters. */

import { janggi, octagon, paintFacets } from "./index.ts";
import { paintLetter } from "./letters.ts";
import type { Figure, Look, Style } from "../../../board/art/drawing.ts";
import {
  at,
  fill,
  linear,
  oval,
  type Pen,
  polyline,
  raised,
  rounded,
  stroke,
  white,
} from "../../../board/art/primitives.ts";

const reachOf = ({ kinds }: Figure) => (kinds[0] === "general" ? 0.51 : 0.46);

/** The clear body: its shadow falls only outside it, so the board's lines show through. */
function glass(pen: Pen, reach: number, ink: string): void {
  const body = polyline(octagon(reach), true);
  const outside = rounded(-1, -1, 2, 2, 0);
  outside.addPath(body);
  pen.save();
  pen.clip(outside, "evenodd");
  at(pen, { x: 0, y: 0.04 }, () => {
    raised(pen, body, "#e9f1ee", 0.45);
    pen.globalAlpha = 0.5;
    fill(pen, body, ink);
  });
  pen.restore();
  fill(
    pen,
    body,
    linear(pen, [-reach, -reach, reach, reach], white(0.42), white(0.08), white(0.24)),
  );
}

function rim(pen: Pen, reach: number, ink: string, double: boolean): void {
  paintFacets(pen, reach, reach - 0.04, ink);
  pen.globalAlpha = 0.8;
  stroke(pen, polyline(octagon(reach), true), ink, 0.016);
  // Han's second line tells the sides apart without colour.
  if (double) stroke(pen, polyline(octagon(reach - 0.045), true), ink, 0.012);
  pen.globalAlpha = 1;
}

/** The frosted half that bears a letter: -1 is the left one. A single's reaches past the middle. */
function half(pen: Pen, reach: number, hand: number, overlap: number): void {
  pen.save();
  pen.clip(polyline(octagon(reach), true));
  pen.scale(-hand, 1);
  fill(pen, rounded(-1, -1, 1 + overlap, 2, 0), white(0.84));
  stroke(
    pen,
    polyline([
      { x: overlap, y: -1 },
      { x: overlap, y: 1 },
    ]),
    "rgba(60,70,70,.3)",
    0.012,
  );
  pen.restore();
}

/** The socket that takes a partner, or a padlock while a soldier may not stack. */
function socket(pen: Pen, locked: boolean, ink: string): void {
  if (locked) {
    stroke(pen, rounded(-0.042, -0.105, 0.084, 0.16, 0.042), ink, 0.026);
    fill(pen, rounded(-0.075, -0.025, 0.15, 0.125, 0.022), ink);
    return;
  }
  stroke(pen, oval(0.006, 0.01, 0.06), white(0.9), 0.018);
  stroke(pen, oval(0, 0, 0.06), "rgba(60,60,50,.35)", 0.014);
}

function piece(pen: Pen, figure: Figure, style: Style): void {
  const { side, kinds } = figure;
  const [first = "soldier", second] = kinds;
  const reach = reachOf(figure);
  const ink = style.colours[side === "han" ? "han" : "cho"];
  if (second) {
    at(pen, { x: 0, y: 0.035 }, () => {
      glass(pen, reach, ink);
      rim(pen, reach, ink, false);
    });
  }
  at(pen, { x: 0, y: second ? -0.06 : -0.02 }, () => {
    glass(pen, reach, ink);
    if (first === "general") {
      fill(pen, polyline(octagon(reach), true), white(0.78));
      paintLetter(pen, side, first, [0.72, 0.72], style);
    } else if (second) {
      half(pen, reach, -1, 0);
      half(pen, reach, 1, 0);
      at(pen, { x: -0.205, y: 0 }, () => paintLetter(pen, side, first, [0.4, 0.55], style));
      at(pen, { x: 0.205, y: 0 }, () => paintLetter(pen, side, second, [0.4, 0.55], style));
    } else {
      half(pen, reach, -1, 0.11);
      at(pen, { x: -0.15, y: 0 }, () => paintLetter(pen, side, first, [0.48, 0.57], style));
      at(pen, { x: 0.265, y: 0 }, () => socket(pen, figure.unmoved === true, ink));
    }
    rim(pen, reach, ink, side === "han");
  });
}

export const eopgi: Look = { ...janggi, piece, radius: (figure) => reachOf(figure) * 1.08 };
