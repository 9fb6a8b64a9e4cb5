import type { Side } from "../../../lib/types.ts";
import { CAMPS, distance, type Layout, ROW_HEIGHT, starLayout, turned } from "../../../board/art/layout.ts";
import type { ColourName } from "../../../board/art/colours.ts";
import type { Look, Style } from "../../../board/art/drawing.ts";
import {
  at,
  black,
  corners,
  fill,
  label,
  linear,
  oval,
  type Pen,
  polyline,
  radial,
  raised,
  stroke,
  white,
} from "../../../board/art/primitives.ts";
import { paintWood } from "../../../board/art/wood.ts";

const RADIUS = 0.41;

const colourOf = (side: Side, { colours }: Style) => colours[side.toLowerCase() as ColourName];

/** Each side's marbles bear a sign, so that they differ by more than colour. */
function sign(side: Side): Path2D {
  const spiked = (count: number, outer: number, inner: number) => {
    const dents = corners(count, inner, 0.5);
    return corners(count, outer).flatMap((tip, index) => [tip, dents[index] ?? tip]);
  };
  if (side === "A") return oval(0, 0, 0.14);
  if (side === "B") return polyline(corners(3, 0.21), true);
  if (side === "C") return polyline(corners(4, 0.19, 0.5), true);
  if (side === "D") return polyline(spiked(5, 0.23, 0.1), true);
  if (side === "E") return polyline(spiked(2, 0.22, 0.15), true);
  const cross = rectangle(0.19, 0.06);
  cross.addPath(rectangle(0.06, 0.19));
  return cross;
}

function rectangle(x: number, y: number): Path2D {
  const path = new Path2D();
  path.rect(-x, -y, 2 * x, 2 * y);
  return path;
}

/** A hexagon with round corners, which the star's tips point into. */
function plate({ width, height }: Layout, inset: number): Path2D {
  const tips = corners(6, width / 2 / ROW_HEIGHT - inset).map(({ x, y }) => ({
    x: x + width / 2,
    y: y + height / 2,
  }));
  const path = new Path2D();
  path.moveTo(width - inset * ROW_HEIGHT, height / 2);
  for (let index = 2; index < 8; index++) {
    const [tip, next] = [tips[index % 6], tips[(index + 1) % 6]];
    if (tip && next) path.arcTo(tip.x, tip.y, next.x, next.y, 0.9 - inset);
  }
  path.closePath();
  return path;
}

function board(pen: Pen, layout: Layout, style: Style): void {
  const { width, height } = layout;
  const { colours } = style;
  fill(pen, plate(layout, 0), colours.frame);
  paintWood(pen, plate(layout, 0.16), colours.board, width, height);
  stroke(pen, plate(layout, 0.18), linear(pen, [0, 0, 0, height], white(0.5), black(0.15)), 0.05);
  at(pen, { x: width / 2, y: height / 2 }, () => camps(pen, style));

  const holes = [...layout.points.values()];
  const grooves = new Path2D();
  holes.forEach((hole, index) => {
    for (const other of holes.slice(index + 1)) {
      if (distance(hole, other) < 1.1) grooves.addPath(polyline([hole, other]));
    }
  });
  pen.globalAlpha = 0.3;
  stroke(pen, grooves, colours.line, 0.028);
  pen.globalAlpha = 1;
  const hollow = oval(0, 0, 0.25);
  for (const [square, hole] of layout.points) {
    at(pen, hole, () => {
      fill(pen, oval(0, 0.025, 0.265), white(0.5));
      fill(pen, hollow, colours.board);
      fill(pen, hollow, linear(pen, [0, -0.25, 0, 0.25], "rgba(50,22,0,.8)", "rgba(80,40,5,.42)"));
      if (style.coordinates !== "none") label(pen, square, { x: 0, y: 0.01 }, 0.2, white(0.6));
    });
  }
}

function camps(pen: Pen, style: Style): void {
  const rows = [
    { x: 0, y: 8 },
    { x: -1.5, y: 5 },
    { x: 1.5, y: 5 },
  ];
  CAMPS.forEach((side, index) => {
    const sixths = index - CAMPS.indexOf(style.bottom);
    const inner = rows.map(({ x, y }) => turned({ x, y: y * ROW_HEIGHT }, sixths));
    // The triangle is grown by half a hole, with round corners.
    const camp = new Path2D();
    inner.forEach(({ x, y }, corner) => {
      const outward = Math.PI / 2 + ((sixths + 2 * corner) * Math.PI) / 3;
      camp.arc(x, y, 0.48, outward - Math.PI / 3, outward + Math.PI / 3);
    });
    camp.closePath();
    pen.globalAlpha = 0.4;
    fill(pen, camp, colourOf(side, style));
    stroke(pen, camp, style.colours.line, 0.025);
    pen.globalAlpha = 1;
  });
}

export const star: Look = {
  layout: starLayout,
  board,
  piece(pen, { side }, style) {
    const ball = oval(0, 0, RADIUS);
    raised(pen, ball, colourOf(side, style), 0.6);
    const pale = side === "B" || side === "E";
    const shades = [white(0.4), white(0.04), black(pale ? 0.14 : 0.22), black(pale ? 0.45 : 0.62)];
    fill(pen, ball, radial(pen, -0.13, -0.16, 0.66, ...shades));
    fill(pen, ball, radial(pen, 0.13, 0.27, 0.24, white(0.3), white(0)));
    fill(pen, sign(side), pale ? black(0.62) : white(0.92));
    fill(pen, ball, radial(pen, -0.18, -0.23, 0.13, white(0.95), white(0.5), white(0)));
  },
  radius: () => RADIUS,
  markSize: 1.9,
};
