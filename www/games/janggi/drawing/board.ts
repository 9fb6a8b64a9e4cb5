import type { SquareInfo } from "hansu";
import {
  centreOf,
  fileLetter,
  homeOf,
  type Layout,
  rankNumber,
  squareOfEachLine,
} from "../../../board/art/layout.ts";
import {
  type Context2D,
  fill,
  label,
  linear,
  oval,
  rounded,
  scaleOf,
  stroke,
  white,
} from "../../../board/art/primitives.ts";
import { paintWood } from "../../../board/art/wood.ts";
import { middleOf } from "../../../shared/geometry.ts";
import type { JanggiStyle } from "./colours.ts";

/** A board is printed with a dot where each cannon and soldier starts. */
const DOTTED = "b3 h3 a4 c4 e4 g4 i4 b8 h8 a7 c7 e7 g7 i7".split(" ");

export function paintBoard(ctx: Context2D, layout: Layout, style: JanggiStyle): void {
  const { width, height, margin } = layout;
  const { colours } = style;
  const { board, sides } = style.variant;
  const whole = rounded(0, 0, width, height, 0.14);
  paintWood(ctx, whole, colours.board, width, height);
  const bevel = linear(ctx, [0, 0, width * 0.3, height], white(0.4), "rgba(90,45,5,.4)");
  stroke(ctx, rounded(0.025, 0.025, width - 0.05, height - 0.05, 0.12), bevel, 0.05);

  // Lines are a whole number of pixels wide and lie on the pixel grid.
  const scale = scaleOf(ctx);
  const pixels = Math.max(1, Math.round(scale * 0.018));
  const snap = (index: number) =>
    (Math.round((margin + index) * scale - pixels / 2) + pixels / 2) / scale;
  const lines = new Path2D();
  const line = (x1: number, y1: number, x2: number, y2: number) => {
    lines.moveTo(snap(x1), snap(y1));
    lines.lineTo(snap(x2), snap(y2));
  };
  const right = board.columns - 1;
  const bottom = board.rows - 1;
  for (let x = 0; x <= right; x++) line(x, 0, x, bottom);
  for (let y = 0; y <= bottom; y++) line(0, y, right, y);
  for (const side of sides) {
    const palace = middleOf(homeOf(board, layout, side));
    const x = Math.round(palace.x - margin);
    const y = Math.round(palace.y - margin);
    line(x - 1, y - 1, x + 1, y + 1);
    line(x + 1, y - 1, x - 1, y + 1);
  }
  stroke(ctx, lines, colours.line, pixels / scale);
  const border = rounded(snap(0), snap(0), snap(right) - snap(0), snap(bottom) - snap(0), 0);
  stroke(ctx, border, colours.line, (pixels + (scale > 50 ? 2 : 0)) / scale);
  for (const square of DOTTED) {
    const { x, y } = centreOf(layout, square);
    fill(ctx, oval(snap(x - margin), snap(y - margin), 0.055), colours.line);
  }
  if (style.coordinates !== "none") paintCoordinates(ctx, layout, style);
}

function paintCoordinates(ctx: Context2D, layout: Layout, style: JanggiStyle): void {
  const { margin, height } = layout;
  const { board } = style.variant;
  const labelsOf = style.coordinates === "algebraic" ? algebraicLabels : koreanLabels;
  ctx.globalAlpha = 0.8;
  for (const [y, square] of squareOfEachLine(board, layout, "y")) {
    label(ctx, labelsOf(square).row, { x: 0.165, y: margin + y }, 0.19, style.colours.line);
  }
  for (const [x, square] of squareOfEachLine(board, layout, "x")) {
    const place = { x: margin + x, y: height - 0.15 };
    label(ctx, labelsOf(square).file, place, 0.19, style.colours.line);
  }
  ctx.globalAlpha = 1;
}

function algebraicLabels({ name }: SquareInfo) {
  return { row: rankNumber(name), file: fileLetter(name) };
}

/** Korean notation names a point by two digits: its row, and then its file. */
function koreanLabels({ otherName = "" }: SquareInfo) {
  return { row: otherName.charAt(0), file: otherName.charAt(1) };
}
