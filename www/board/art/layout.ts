/** Where a board's squares are in its picture. One unit is the distance between neighbours. */

import type { Board, Side, Square, SquareInfo, Variant } from "../../lib/types.ts";
import { distance, ORIGIN, type Point } from "../../shared/geometry.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Layout extends Size {
  /** From the left edge to the centres of the leftmost squares. */
  readonly margin: number;
  /** Each square's centre, from the picture's top left corner. */
  readonly points: ReadonlyMap<Square, Point>;
  /** Whether squares are cells with edges. If not, each is a point, which a tap may miss a little. */
  readonly hasCells: boolean;
  /** The order of reading, where the squares' places do not give it. */
  readonly rows?: Square[][];
}

/** Centres a board's squares in a picture of that size, turned so that a side is at the bottom. */
export function layOut(board: Board, { width, height }: Size, bottom: Side): Layout {
  const degrees = board.rotations.find(({ side }) => side === bottom)?.degrees ?? 0;
  const sin = Math.sin((degrees * Math.PI) / 180);
  const cos = Math.cos((degrees * Math.PI) / 180);
  const halfWidth = (board.columns - 1) / 2;
  const halfHeight = Math.max(...board.squares.map(({ y }) => y)) / 2;
  const points = new Map<Square, Point>();
  for (const square of board.squares) {
    const x = square.x - halfWidth;
    const y = square.y - halfHeight;
    points.set(square.name, {
      x: x * cos - y * sin + width / 2,
      y: x * sin + y * cos + height / 2,
    });
  }
  const margin = width / 2 - halfWidth;
  return { width, height, margin, points, hasCells: board.tiling === "cells" };
}

/** The side that is at the bottom when the board is not turned. */
export function uprightSide({ board, sides }: Variant): Side {
  return board.rotations.find(({ degrees }) => degrees === 0)?.side ?? (sides[0] as Side);
}

export const centreOf = (layout: Layout, square: Square): Point =>
  layout.points.get(square) ?? ORIGIN;

/** The centres of the squares in a side's palace or camp. */
export function homeOf(board: Board, layout: Layout, side: Side): Point[] {
  const squares = board.squares.filter(({ home }) => home === side);
  return squares.map(({ name }) => centreOf(layout, name));
}

/**
 * One square of each column (`x`) or row (`y`) of a rectangular board, by that line's place in the
 * picture, from 0 at the left or the top. A line's label is a part of its squares' names.
 */
export function squareOfEachLine(board: Board, layout: Layout, axis: "x" | "y") {
  const placeOf = ({ name }: SquareInfo) =>
    Math.round(centreOf(layout, name)[axis] - layout.margin);
  return new Map(board.squares.map((square) => [placeOf(square), square]));
}

/** The parts of a name such as `e10`. */
export const fileLetter = (square: Square): string => square.slice(0, 1);
export const rankNumber = (square: Square): string => square.slice(1);

/** The square that a tap at that point means, if any. */
export function squareNear(layout: Layout, at: Point): Square | null {
  let nearest: Square | null = null;
  let least = layout.hasCells ? 0.5 : 0.72;
  for (const [square, point] of layout.points) {
    const gap = layout.hasCells
      ? Math.max(Math.abs(point.x - at.x), Math.abs(point.y - at.y))
      : distance(point, at);
    if (gap <= least) [nearest, least] = [square, gap];
  }
  return nearest;
}

/** The squares as they are seen: rows from the top, each from the left. */
export function rowsOf(layout: Layout): Square[][] {
  if (layout.rows) return layout.rows;
  const rows = new Map<number, Square[]>();
  const level = ({ y }: Point) => Math.round(y * 10);
  const sorted = [...layout.points].sort(([, a], [, b]) => level(a) - level(b) || a.x - b.x);
  for (const [square, point] of sorted) {
    rows.set(level(point), [...(rows.get(level(point)) ?? []), square]);
  }
  return [...rows.values()];
}
