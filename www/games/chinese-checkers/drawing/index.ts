import type { Side } from "hansu";
import type { BoardStyle, Drawing } from "../../../board/art/drawing.ts";
import { homeOf, type Layout, layOut } from "../../../board/art/layout.ts";
import {
  around,
  black,
  corners,
  linear,
  oval,
  polygon,
  polyline,
  radial,
  rectangle,
  white,
} from "../../../board/art/primitives.ts";
import type { Path, Surface } from "../../../board/art/surface.ts";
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
function sign(side: Side): Path {
  const spiked = (count: number, outer: number, inner: number) => {
    const dents = corners(count, inner, 0.5);
    return corners(count, outer).flatMap((tip, index) => [tip, dents[index] ?? tip]);
  };
  if (side === "A") return oval(0, 0, 0.14);
  if (side === "B") return polygon(corners(3, 0.21));
  if (side === "C") return polygon(corners(4, 0.19, 0.5));
  if (side === "D") return polygon(spiked(5, 0.23, 0.1));
  if (side === "E") return polygon(spiked(2, 0.22, 0.15));
  return rectangle(-0.19, -0.06, 0.38, 0.12) + rectangle(-0.06, -0.19, 0.12, 0.38);
}

/** A hexagon with round corners, which the star's tips point into. */
function plate({ width, height }: Layout, inset: number): Path {
  const rounding = 0.9;
  const tips = corners(6, (width / 2 - rounding) / HEXAGON_WIDTH);
  const placed = tips.map(({ x, y }) => ({ x: x + width / 2, y: y + height / 2 }));
  return around(placed, rounding - inset * HEXAGON_WIDTH);
}

function paintBoard(surface: Surface, layout: Layout, style: Style): void {
  const { width, height } = layout;
  const { colours } = style;
  surface.fill(plate(layout, 0), colours.frame);
  paintWood(surface, plate(layout, 0.16), colours.board, width, height);
  surface.stroke(plate(layout, 0.18), linear([0, 0, 0, height], white(0.5), black(0.15)), 0.05);
  for (const side of style.variant.sides) {
    const camp = campOutline(homeOf(style.variant.board, layout, side));
    surface.with({ opacity: 0.4 }, () => {
      surface.fill(camp, colourOf(side, style));
      surface.stroke(camp, colours.line, 0.025);
    });
  }

  const holes = [...layout.points.values()];
  let grooves = "";
  holes.forEach((hole, index) => {
    for (const other of holes.slice(index + 1)) {
      if (distance(hole, other) < 1.1) grooves += polyline([hole, other]);
    }
  });
  surface.with({ opacity: 0.3 }, () => surface.stroke(grooves, colours.line, 0.028));
  const hollow = oval(0, 0, 0.25);
  for (const [square, hole] of layout.points) {
    surface.with({ origin: hole }, () => {
      surface.fill(oval(0, 0.025, 0.265), white(0.5));
      surface.fill(hollow, colours.board);
      surface.fill(hollow, linear([0, -0.25, 0, 0.25], "rgba(50,22,0,.8)", "rgba(80,40,5,.42)"));
      if (style.coordinates !== "none") surface.label(square, { x: 0, y: 0.01 }, 0.2, white(0.6));
    });
  }
}

/** A triangle with round corners, half a hole outside a camp's holes. */
function campOutline(holes: readonly Point[]): Path {
  const middle = middleOf(holes);
  const farthestFirst = [...holes].sort((a, b) => distance(b, middle) - distance(a, middle));
  return around(farthestFirst.slice(0, 3), 0.48);
}

export const DRAWING: Drawing<typeof MARBLES> = {
  colours: () => ({ ...MARBLES, target: "#17d8ff" }),
  contrastColours: {},
  layOut: (board, bottom) => layOut(board, { width: 13.7, height: 15.6 }, bottom),
  paintBoard,
  paintPiece(surface, { side }, style) {
    const ball = oval(0, 0, RADIUS);
    surface.fill(ball, colourOf(side, style), { shadow: 0.6 });
    const pale = side === "B" || side === "E";
    const shades = [white(0.4), white(0.04), black(pale ? 0.14 : 0.22), black(pale ? 0.45 : 0.62)];
    surface.fill(ball, radial([-0.13, -0.16, 0.66], ...shades));
    surface.fill(ball, radial([0.13, 0.27, 0.24], white(0.3), white(0)));
    surface.fill(sign(side), pale ? black(0.62) : white(0.92));
    surface.fill(ball, radial([-0.18, -0.23, 0.13], white(0.95), white(0.5), white(0)));
  },
  radius: () => RADIUS,
  markSize: 1.9,
};
