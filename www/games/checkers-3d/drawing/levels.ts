/** Where the levels are in the picture. Each is tilted, and stands higher than the one below it. */

import type { Board, Side, Square } from "hansu";
import type { Layout } from "../../../board/art/layout.ts";
import type { Point } from "../../../shared/geometry.ts";

/** A level's field of cells, by its top left corner. */
export interface Level extends Point {
  readonly letter: string;
  readonly width: number;
  readonly height: number;
}

/** Room for a level's frame, with its letter on the left. */
const FRAME = { left: 0.6, right: 0.25, top: 0.25, bottom: 0.35 };

/** From the lowest. Two stand in a column, and four rise from side to side like a staircase. */
export function levelsOf(sides: number): Level[] {
  const isColumn = sides === 2;
  const [width, height] = isColumn ? [7, 4.4] : [6.4, 5.2];
  const rise = (height + FRAME.top + FRAME.bottom) / (isColumn ? 1 : 2);
  return [...(isColumn ? "AB" : "ABCD")].map((letter, level, { length }) => ({
    letter,
    x: FRAME.left + (isColumn ? 0 : level % 2) * (width + FRAME.left + FRAME.right),
    y: FRAME.top + (length - 1 - level) * rise,
    width,
    height,
  }));
}

/** Turning the board turns each level by itself, and keeps their order. */
export function layOutLevels(board: Board, bottom: Side, sides: number): Layout {
  const isTurned = board.rotations.some(({ side, degrees }) => side === bottom && degrees !== 0);
  const turned = (line: number) => (isTurned ? 7 - line : line);
  const points = new Map<Square, Point>();
  const rows: Square[][] = [];
  const size = { width: 0, height: 0 };
  for (const { letter, x, y, width, height } of levelsOf(sides).reverse()) {
    const squares = board.squares.filter(({ name }) => name[0] === letter);
    if (isTurned) squares.reverse();
    squares.forEach((square, index) => {
      points.set(square.name, {
        x: x + ((turned(square.x) + 0.5) * width) / 8,
        y: y + ((turned(square.y) + 0.5) * height) / 8,
      });
      if (index % 4 === 0) rows.push(squares.slice(index, index + 4).map(({ name }) => name));
    });
    size.width = Math.max(size.width, x + width + FRAME.right);
    size.height = Math.max(size.height, y + height + FRAME.bottom);
  }
  return { ...size, margin: FRAME.left, points, rows, hasCells: false };
}
