/** Where the squares are. One unit is the distance between neighbours, and y runs downward. */

import type { Side, Square, VariantId } from "../../lib/types.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** From the edge to the outermost squares' centres, on boards with ranks and files. */
  readonly margin: number;
  readonly points: ReadonlyMap<Square, Point>;
  /** Whether a square is a cell with corners, or else a point that takes what falls near it. */
  readonly cells: boolean;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const centreOf = (layout: Layout, square: Square): Point =>
  layout.points.get(square) ?? ORIGIN;

export function squareNear(layout: Layout, at: Point): Square | null {
  let nearest: Square | null = null;
  let least = layout.cells ? 0.5 : 0.72;
  for (const [square, point] of layout.points) {
    const gap = layout.cells
      ? Math.max(Math.abs(point.x - at.x), Math.abs(point.y - at.y))
      : distance(point, at);
    if (gap <= least) [nearest, least] = [square, gap];
  }
  return nearest;
}

/** The squares as they are seen: rows from the top, each from the left. */
export function rowsOf(layout: Layout): Square[][] {
  const rows = new Map<number, Square[]>();
  const level = ({ y }: Point) => Math.round(y * 10);
  const sorted = [...layout.points].sort(([, a], [, b]) => level(a) - level(b) || a.x - b.x);
  for (const [square, point] of sorted) {
    rows.set(level(point), [...(rows.get(level(point)) ?? []), square]);
  }
  return [...rows.values()];
}

const lettered = (file: number, rank: number): Square => `${"abcdefghi"[file]}${rank}`;

function grid(
  [files, ranks]: readonly [number, number],
  margin: number,
  flipped: boolean,
  name: (file: number, row: number) => Square | null,
): Omit<Layout, "cells"> {
  const points = new Map<Square, Point>();
  for (let row = 0; row < ranks; row++) {
    for (let file = 0; file < files; file++) {
      const square = name(file, row);
      const [x, y] = flipped ? [files - 1 - file, ranks - 1 - row] : [file, row];
      if (square) points.set(square, { x: x + margin, y: y + margin });
    }
  }
  return { width: files - 1 + 2 * margin, height: ranks - 1 + 2 * margin, margin, points };
}

export function draughtsLayout(variant: VariantId, bottom: Side): Layout {
  const size = variant === "international" ? 10 : 8;
  const numbered = variant === "international" || variant === "english";
  const name = (file: number, row: number) => {
    if (variant !== "turkish" && (file + row) % 2 === 0) return null;
    return numbered ? `${((row * size + file) >> 1) + 1}` : lettered(file, size - row);
  };
  return { ...grid([size, size], 0.5 + size / 50, bottom === "black", name), cells: true };
}

export function janggiLayout(_variant: VariantId, bottom: Side): Layout {
  const name = (file: number, row: number) => lettered(file, 10 - row);
  return { ...grid([9, 10], 0.78, bottom === "han", name), cells: false };
}

const STAR_ROWS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
export const CAMPS: readonly Side[] = ["A", "B", "C", "D", "E", "F"];
export const ROW_HEIGHT = Math.sqrt(3) / 2;

/** Turns a point clockwise about the origin, by sixths of a circle. */
export function turned({ x, y }: Point, sixths: number): Point {
  const [sin, cos] = [Math.sin((sixths * Math.PI) / 3), Math.cos((sixths * Math.PI) / 3)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function starLayout(_variant: VariantId, bottom: Side): Layout {
  const [width, height] = [13.7, 15.6];
  const points = new Map<Square, Point>();
  STAR_ROWS.forEach((length, row) => {
    for (let hole = 0; hole < length; hole++) {
      const upright = { x: hole - (length - 1) / 2, y: (row - 8) * ROW_HEIGHT };
      const { x, y } = turned(upright, -CAMPS.indexOf(bottom));
      points.set(`${points.size + 1}`, { x: x + width / 2, y: y + height / 2 });
    }
  });
  return { width, height, margin: 0, points, cells: false };
}
