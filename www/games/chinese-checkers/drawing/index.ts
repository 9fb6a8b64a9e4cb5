import type { Side } from "hansu";
import type { BoardStyle, Drawing } from "../../../board/art/drawing.ts";
import { homeOf, type Layout, layOut } from "../../../board/art/layout.ts";
import {
  at,
  black,
  type Context2D,
  corners,
  fill,
  label,
  linear,
  oval,
  polyline,
  radial,
  raised,
  stroke,
  white,
} from "../../../board/art/primitives.ts";
import { paintWood } from "../../../board/art/wood.ts";
import { distance, middleOf, type Point } from "../../../shared/geometry.ts";

const RADIUS = 0.41;

/** A regular hexagon's width, as a share of its height from tip to tip. */
const HEXAGON_WIDTH = Math.sqrt(3) / 2;

const MARBLES = {
  a: "#d92b2b",
  b: "#f2b705",
  c: "#1d9a4e",
  d: "#1f66d6",
  e: "#f4f1ea",
  f: "#6c35a8",
};

type Style = BoardStyle<typeof MARBLES>;

const colourOf = (side: Side, { colours }: Style) =>
  colours[side.toLowerCase() as keyof typeof MARBLES];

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
  const tips = corners(6, width / 2 / HEXAGON_WIDTH - inset).map(({ x, y }) => ({
    x: x + width / 2,
    y: y + height / 2,
  }));
  const path = new Path2D();
  path.moveTo(width - inset * HEXAGON_WIDTH, height / 2);
  for (let index = 2; index < 8; index++) {
    const [tip, next] = [tips[index % 6], tips[(index + 1) % 6]];
    if (tip && next) path.arcTo(tip.x, tip.y, next.x, next.y, 0.9 - inset);
  }
  path.closePath();
  return path;
}

function paintBoard(ctx: Context2D, layout: Layout, style: Style): void {
  const { width, height } = layout;
  const { colours } = style;
  fill(ctx, plate(layout, 0), colours.frame);
  paintWood(ctx, plate(layout, 0.16), colours.board, width, height);
  stroke(ctx, plate(layout, 0.18), linear(ctx, [0, 0, 0, height], white(0.5), black(0.15)), 0.05);
  for (const side of style.variant.sides) {
    const camp = campOutline(homeOf(style.variant.board, layout, side));
    ctx.globalAlpha = 0.4;
    fill(ctx, camp, colourOf(side, style));
    stroke(ctx, camp, colours.line, 0.025);
  }

  const holes = [...layout.points.values()];
  const grooves = new Path2D();
  holes.forEach((hole, index) => {
    for (const other of holes.slice(index + 1)) {
      if (distance(hole, other) < 1.1) grooves.addPath(polyline([hole, other]));
    }
  });
  ctx.globalAlpha = 0.3;
  stroke(ctx, grooves, colours.line, 0.028);
  ctx.globalAlpha = 1;
  const hollow = oval(0, 0, 0.25);
  for (const [square, hole] of layout.points) {
    at(ctx, hole, () => {
      fill(ctx, oval(0, 0.025, 0.265), white(0.5));
      fill(ctx, hollow, colours.board);
      fill(ctx, hollow, linear(ctx, [0, -0.25, 0, 0.25], "rgba(50,22,0,.8)", "rgba(80,40,5,.42)"));
      if (style.coordinates !== "none") label(ctx, square, { x: 0, y: 0.01 }, 0.2, white(0.6));
    });
  }
}

/** A triangle with round corners, half a hole outside a camp's holes. */
function campOutline(holes: readonly Point[]): Path2D {
  const middle = middleOf(holes);
  const angleOf = ({ x, y }: Point) => Math.atan2(y - middle.y, x - middle.x);
  const farthestFirst = [...holes].sort((a, b) => distance(b, middle) - distance(a, middle));
  const tips = farthestFirst.slice(0, 3).sort((a, b) => angleOf(a) - angleOf(b));
  const outline = new Path2D();
  for (const tip of tips) {
    outline.arc(tip.x, tip.y, 0.48, angleOf(tip) - Math.PI / 3, angleOf(tip) + Math.PI / 3);
  }
  outline.closePath();
  return outline;
}

export const DRAWING: Drawing<typeof MARBLES> = {
  colours: () => ({ ...MARBLES, target: "#17d8ff" }),
  contrastColours: {},
  layOut: (board, bottom) => layOut(board, { width: 13.7, height: 15.6 }, bottom),
  paintBoard,
  paintPiece(ctx, { side }, style) {
    const ball = oval(0, 0, RADIUS);
    raised(ctx, ball, colourOf(side, style), 0.6);
    const pale = side === "B" || side === "E";
    const shades = [white(0.4), white(0.04), black(pale ? 0.14 : 0.22), black(pale ? 0.45 : 0.62)];
    fill(ctx, ball, radial(ctx, -0.13, -0.16, 0.66, ...shades));
    fill(ctx, ball, radial(ctx, 0.13, 0.27, 0.24, white(0.3), white(0)));
    fill(ctx, sign(side), pale ? black(0.62) : white(0.92));
    fill(ctx, ball, radial(ctx, -0.18, -0.23, 0.13, white(0.95), white(0.5), white(0)));
  },
  radius: () => RADIUS,
  markSize: 1.9,
};
