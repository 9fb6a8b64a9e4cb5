import type { Side } from "hansu";

/** The side after `side` in turn order: with many players, each flip of the board shows the next. */
export function nextSide(sides: readonly Side[], side: Side): Side {
  return sides[(sides.indexOf(side) + 1) % sides.length] ?? side;
}
