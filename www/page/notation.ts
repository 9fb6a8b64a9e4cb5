import type { Shape } from "../board/types.ts";
import type { Move, Reasons, Side, VariantId } from "../lib/index.ts";
import { lang } from "./i18n.ts";
import { familyOf, words } from "./names.ts";

/** A move as the reader would write it: one who reads no Korean gets its id in place of hangul. */
export function moveText(move: Move): string {
  if (move.kind === "pass") return words.pass;
  return lang() !== "ko" && /[가-힣]/.test(move.notation) ? move.id : move.notation;
}

/** Whether `move` opens a new round, in which each side moves once. */
export function startsRound(sides: readonly Side[], previous: Move | null | undefined, move: Move) {
  return !previous || sides.indexOf(move.side) <= sides.indexOf(previous.side);
}

/** Janggi records, and the commentaries on them, number every ply. Others number the rounds. */
export function numbersPlies(variant: VariantId): boolean {
  return familyOf(variant) === "janggi";
}

/** Blue shows on every board, the green one included. */
export function arrowFor(move: Move, width = 1, color = "blue"): Shape {
  if (move.kind === "pass") return { from: move.from, color, width };
  return { from: move.from, to: move.to, via: move.path.slice(0, -1), color, width };
}

/** A move with the line or squares that the coach means. Its green turns blue, as in `arrowFor`. */
export function reasonShapes({ move, shapes }: Reasons & { move: Move }): Shape[] {
  const marks = shapes.map((mark) => (mark.color === "green" ? { ...mark, color: "blue" } : mark));
  const isDrawn = shapes.some(({ from, to }) => from === move.from && to === move.to);
  return isDrawn ? marks : [...marks, arrowFor(move)];
}
