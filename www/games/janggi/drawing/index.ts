import type { PieceKind } from "../../../lib/types.ts";
import { janggiLayout, type Layout, ORIGIN } from "../../../board/art/layout.ts";
import { paintLetter } from "./letters.ts";
import type { Figure, Look, Style } from "../../../board/art/drawing.ts";
import {
  at,
  corners,
  fill,
  label,
  linear,
  oval,
  type Pen,
  polyline,
  raised,
  rounded,
  scaleOf,
  stroke,
  white,
} from "../../../board/art/primitives.ts";
import { paintWood } from "../../../board/art/wood.ts";

/** The points on which the cannons and soldiers start are marked. */
const MARKED = "b3 h3 a4 c4 e4 g4 i4 b8 h8 a7 c7 e7 g7 i7".split(" ");

function board(pen: Pen, layout: Layout, style: Style): void {
  const { width, height, margin } = layout;
  const { colours } = style;
  const whole = rounded(0, 0, width, height, 0.14);
  paintWood(pen, whole, colours.board, width, height);
  const bevel = linear(pen, [0, 0, width * 0.3, height], white(0.4), "rgba(90,45,5,.4)");
  stroke(pen, rounded(0.025, 0.025, width - 0.05, height - 0.05, 0.12), bevel, 0.05);

  // Lines are a whole number of pixels wide and lie on the pixel grid.
  const scale = scaleOf(pen);
  const pixels = Math.max(1, Math.round(scale * 0.018));
  const snap = (index: number) =>
    (Math.round((margin + index) * scale - pixels / 2) + pixels / 2) / scale;
  const lines = new Path2D();
  const line = (x1: number, y1: number, x2: number, y2: number) => {
    lines.moveTo(snap(x1), snap(y1));
    lines.lineTo(snap(x2), snap(y2));
  };
  for (let x = 0; x < 9; x++) line(x, 0, x, 9);
  for (let y = 0; y < 10; y++) line(0, y, 8, y);
  for (const y of [0, 7]) {
    line(3, y, 5, y + 2);
    line(5, y, 3, y + 2);
  }
  stroke(pen, lines, colours.line, pixels / scale);
  const border = rounded(snap(0), snap(0), snap(8) - snap(0), snap(9) - snap(0), 0);
  stroke(pen, border, colours.line, (pixels + (scale > 50 ? 2 : 0)) / scale);
  for (const square of MARKED) {
    const { x, y } = layout.points.get(square) ?? ORIGIN;
    fill(pen, oval(snap(x - margin), snap(y - margin), 0.055), colours.line);
  }
  if (style.coordinates !== "none") coordinates(pen, layout, style);
}

/** Korean notation counts rows 1 to 9 and 0 from Han's side, and files from Cho's left. */
function coordinates(pen: Pen, { margin, height }: Layout, style: Style): void {
  const flipped = style.bottom === "han";
  const algebraic = style.coordinates === "algebraic";
  pen.globalAlpha = 0.8;
  for (let index = 0; index < 10; index++) {
    const row = flipped ? 9 - index : index;
    const file = flipped ? 8 - index : index;
    const rowName = `${algebraic ? 10 - row : (row + 1) % 10}`;
    const fileName = algebraic ? "abcdefghi".charAt(file) : `${file + 1}`;
    label(pen, rowName, { x: 0.165, y: margin + index }, 0.19, style.colours.line);
    if (index === 9) break;
    label(pen, fileName, { x: margin + index, y: height - 0.15 }, 0.19, style.colours.line);
  }
  pen.globalAlpha = 1;
}

/** An octagon with a flat top, `reach` from its centre to each side. */
export const octagon = (reach: number) => corners(8, reach / Math.cos(Math.PI / 8), 0.5);

/** Lights the eight facets between two octagons from the upper left. */
export function paintFacets(pen: Pen, outer: number, inner: number, shadow: string): void {
  const [rim, face] = [octagon(outer), octagon(inner)];
  [-0.1, -0.5, -0.85, -0.65, -0.25, 0.4, 1, 0.8].forEach((light, index) => {
    const next = (index + 1) % 8;
    const facet = [rim[index], rim[next], face[next], face[index]].map((point) => point ?? ORIGIN);
    pen.globalAlpha = light > 0 ? light * 0.9 : -light * 0.42;
    fill(pen, polyline(facet, true), light > 0 ? "#fff" : shadow);
  });
  pen.globalAlpha = 1;
}

const SIZES: Partial<Record<PieceKind, number>> = { general: 0.53, guard: 0.355, soldier: 0.355 };
const reachOf = ({ kinds }: Figure) => SIZES[kinds[0] ?? "chariot"] ?? 0.44;

function piece(pen: Pen, figure: Figure, style: Style): void {
  const reach = reachOf(figure);
  const body = polyline(octagon(reach), true);
  const { colours } = style;
  at(pen, { x: 0, y: 0.03 }, () => {
    raised(pen, body, colours.piece, 0.55);
    fill(pen, body, "rgba(105,70,25,.55)");
  });
  at(pen, { x: 0, y: -0.022 }, () => {
    fill(pen, body, colours.piece);
    fill(
      pen,
      body,
      linear(pen, [-reach, -reach, reach, reach], white(0.4), "rgba(170,120,50,.16)"),
    );
    paintFacets(pen, reach, reach - 0.045, "#7a5420");
    stroke(pen, body, "rgba(80,50,15,.55)", 0.012);
    // Han's pieces have a rim line, so that colour is not all that tells the sides apart.
    if (figure.side === "han")
      stroke(pen, polyline(octagon(reach - 0.06), true), colours.han, 0.014);
    const size = reach * 1.42 - 0.03;
    paintLetter(pen, figure.side, figure.kinds[0] ?? "soldier", [size, size], style);
  });
}

export const janggi: Look = {
  layout: janggiLayout,
  board,
  piece,
  radius: (figure) => reachOf(figure) * 1.08,
};
