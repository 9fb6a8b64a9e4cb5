/** Eopgi's clear pieces. Each is lettered on one half, so that a stack shows both letters. */

import type { Figure } from "../../../board/art/drawing.ts";
import { linear, oval, polygon, rectangle, rounded, white } from "../../../board/art/primitives.ts";
import type { Surface } from "../../../board/art/surface.ts";
import type { JanggiStyle } from "./colours.ts";
import { paintLetter } from "./letters.ts";
import { octagon, paintFacets } from "./octagon.ts";

/** From the centre of the piece to each of its sides. */
export const clearReach = ({ kinds }: Figure) => (kinds[0] === "general" ? 0.51 : 0.46);

/** The clear body: its shadow falls only outside it, so the board's lines show through. */
function glass(surface: Surface, reach: number, ink: string): void {
  const body = polygon(octagon(reach));
  const outside = rectangle(-1, -1, 2, 2) + body;
  surface.with({ clip: outside }, () => {
    surface.with({ origin: { x: 0, y: 0.04 } }, () => {
      surface.fill(body, "#e9f1ee", { shadow: 0.45 });
      surface.with({ opacity: 0.5 }, () => surface.fill(body, ink));
    });
  });
  surface.fill(body, linear([-reach, -reach, reach, reach], white(0.42), white(0.08), white(0.24)));
}

function rim(surface: Surface, reach: number, ink: string, double: boolean): void {
  paintFacets(surface, reach, reach - 0.04, ink);
  surface.with({ opacity: 0.8 }, () => {
    surface.stroke(polygon(octagon(reach)), ink, 0.016);
    // Han's second line tells the sides apart without colour.
    if (double) surface.stroke(polygon(octagon(reach - 0.045)), ink, 0.012);
  });
}

/** The frosted half that bears a letter: -1 left, 1 right. It reaches `overlap` past the middle. */
function half(surface: Surface, reach: number, direction: number, overlap: number): void {
  surface.with({ clip: polygon(octagon(reach)), scale: [-direction, 1] }, () => {
    surface.fill(rectangle(-1, -1, 1 + overlap, 2), white(0.84));
    surface.stroke(`M${overlap} -1v2`, "rgba(60,70,70,.3)", 0.012);
  });
}

/** The socket that takes a partner, or a padlock while a soldier may not stack. */
function socket(surface: Surface, locked: boolean, ink: string): void {
  if (locked) {
    surface.stroke(rounded(-0.042, -0.105, 0.084, 0.16, 0.042), ink, 0.026);
    surface.fill(rounded(-0.075, -0.025, 0.15, 0.125, 0.022), ink);
    return;
  }
  surface.stroke(oval(0.006, 0.01, 0.06), white(0.9), 0.018);
  surface.stroke(oval(0, 0, 0.06), "rgba(60,60,50,.35)", 0.014);
}

export function paintClearPiece(surface: Surface, figure: Figure, style: JanggiStyle): void {
  const { side, kinds } = figure;
  const [first = "soldier", second] = kinds;
  const reach = clearReach(figure);
  const ink = style.colours[side === "han" ? "han" : "cho"];
  if (second) {
    surface.with({ origin: { x: 0, y: 0.035 } }, () => {
      glass(surface, reach, ink);
      rim(surface, reach, ink, false);
    });
  }
  surface.with({ origin: { x: 0, y: second ? -0.06 : -0.02 } }, () => {
    glass(surface, reach, ink);
    if (first === "general") {
      surface.fill(polygon(octagon(reach)), white(0.78));
      paintLetter(surface, side, first, [0.72, 0.72], style);
    } else if (second) {
      half(surface, reach, -1, 0);
      half(surface, reach, 1, 0);
      surface.with({ origin: { x: -0.205, y: 0 } }, () =>
        paintLetter(surface, side, first, [0.4, 0.55], style),
      );
      surface.with({ origin: { x: 0.205, y: 0 } }, () =>
        paintLetter(surface, side, second, [0.4, 0.55], style),
      );
    } else {
      half(surface, reach, -1, 0.11);
      surface.with({ origin: { x: -0.15, y: 0 } }, () =>
        paintLetter(surface, side, first, [0.48, 0.57], style),
      );
      surface.with({ origin: { x: 0.265, y: 0 } }, () =>
        socket(surface, figure.unmoved === true, ink),
      );
    }
    rim(surface, reach, ink, side === "han");
  });
}
