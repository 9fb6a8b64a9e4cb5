import type { Move, Reasons, RecordNode } from "hansu";
import type { BoardCoordinates, Shape } from "hansu/board";
import { texts } from "./i18n/texts.ts";
import { kindName } from "./names.ts";
import { settings } from "./settings/settings.ts";

const t = texts("common");

/** Whether the reader names Janggi's moves and points as Koreans do, or algebraically. */
export function readsKoreanNotation(): boolean {
  return t("common-janggi-notation") === "korean";
}

/** The names at a board's edge, if they are wanted. They match the list of moves. */
export function boardCoordinates(): BoardCoordinates {
  if (!settings.value.coordinates) return "none";
  return readsKoreanNotation() ? "auto" : "algebraic";
}

/** A record's move with its marks: `32-28!`. */
export function markedMoveText({ move, marks }: RecordNode): string {
  const spaced = marks.map((mark) => (mark.startsWith("$") ? ` ${mark}` : mark));
  return move ? moveText(move) + spaced.join("") : "";
}

/** A move as the reader would write it. Without Korean notation, its points replace any hangul. */
export function moveText(move: Move): string {
  if (move.kind === "pass") return t("common-pass");
  if (move.kind === "withdrawal") return t("common-withdrawal");
  if (readsKoreanNotation() || !/[가-힣]/.test(move.notation)) return move.notation;
  const [leaving] = move.kind === "unstack" ? move.pieces : [];
  return leaving
    ? t("common-unstacking-move", { move: move.from + move.to, kind: kindName(leaving, move.side) })
    : move.id;
}

/** Blue shows on every board, the green one included. */
export function arrowFor(move: Move, width = 1, color = "blue"): Shape {
  if (move.kind === "pass" || move.kind === "withdrawal") return { from: move.from, color, width };
  return { from: move.from, to: move.to, via: move.path.slice(0, -1), color, width };
}

/** A move, drawn over the line or squares that the coach means. Green turns blue, as in `arrowFor`. */
export function reasonShapes({ move, shapes }: Reasons & { move: Move }): Shape[] {
  const marks = shapes
    .filter(({ from, to }) => from !== move.from || to !== move.to)
    .map((mark) => ({
      ...mark,
      color: mark.color === "green" ? "blue" : mark.color,
      width: mark.to ? 0.6 : 1,
    }));
  return [...marks, arrowFor(move)];
}

/** The coach's message, with word joiners that keep a line from breaking inside a move like `11-15`. */
export function reasonWords({ message }: Reasons): string {
  return message.replace(/(\d)-(?=[a-h]?\d)/g, "$1-\u2060");
}
