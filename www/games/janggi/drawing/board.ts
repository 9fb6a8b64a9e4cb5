import type { SquareInfo } from "hansu";
import {
  centreOf,
  fileLetter,
  homeOf,
  type Layout,
  rankNumber,
  squareOfEachLine,
} from "../../../board/art/layout.ts";
import { linear, oval, rectangle, rounded, white } from "../../../board/art/primitives.ts";
import type { Surface } from "../../../board/art/surface.ts";
import { paintWood } from "../../../board/art/wood.ts";
import { middleOf } from "../../../shared/geometry.ts";
import type { JanggiStyle } from "./colours.ts";

/** A board is printed with a dot where each cannon and soldier starts. */
const DOTTED = "b3 h3 a4 c4 e4 g4 i4 b8 h8 a7 c7 e7 g7 i7".split(" ");

export function paintBoard(surface: Surface, layout: Layout, style: JanggiStyle): void {
  const { width, height, margin } = layout;
  const { colours } = style;
  const { board, sides } = style.variant;
  const whole = rounded(0, 0, width, height, 0.14);
  paintWood(surface, whole, colours.board, width, height);
  const bevel = linear([0, 0, width * 0.3, height], white(0.4), "rgba(90,45,5,.4)");
  surface.stroke(rounded(0.025, 0.025, width - 0.05, height - 0.05, 0.12), bevel, 0.05);

  // Lines are a whole number of pixels wide and lie on the pixel grid.
  const scale = surface.pixelsPerUnit;
  const pixels = Math.max(1, Math.round(scale * 0.018));
  const snap = (index: number) =>
    (Math.round((margin + index) * scale - pixels / 2) + pixels / 2) / scale;
  let lines = "";
  const line = (x1: number, y1: number, x2: number, y2: number) => {
    lines += `M${[x1, y1, x2, y2].map(snap)}`;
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
  surface.stroke(lines, colours.line, pixels / scale);
  const border = rectangle(snap(0), snap(0), snap(right) - snap(0), snap(bottom) - snap(0));
  surface.stroke(border, colours.line, (pixels + (scale > 50 ? 2 : 0)) / scale);
  for (const square of DOTTED) {
    const { x, y } = centreOf(layout, square);
    surface.fill(oval(snap(x - margin), snap(y - margin), 0.055), colours.line);
  }
  if (style.coordinates === "none") return;
  surface.with({ opacity: 0.8 }, () => paintCoordinates(surface, layout, style));
}

function paintCoordinates(surface: Surface, layout: Layout, style: JanggiStyle): void {
  const { margin, height } = layout;
  const { board } = style.variant;
  const labelsOf = style.coordinates === "algebraic" ? algebraicLabels : koreanLabels;
  for (const [y, square] of squareOfEachLine(board, layout, "y")) {
    surface.label(labelsOf(square).row, { x: 0.165, y: margin + y }, 0.19, style.colours.line);
  }
  for (const [x, square] of squareOfEachLine(board, layout, "x")) {
    const place = { x: margin + x, y: height - 0.15 };
    surface.label(labelsOf(square).file, place, 0.19, style.colours.line);
  }
}

function algebraicLabels({ name }: SquareInfo) {
  return { row: rankNumber(name), file: fileLetter(name) };
}

/** Korean notation names a point by two digits: its row, and then its file. */
function koreanLabels({ otherName = "" }: SquareInfo) {
  return { row: otherName.charAt(0), file: otherName.charAt(1) };
}
