/** A board in plain text, for a terminal or a log. */

import type { Piece, PieceKind, VariantId } from "./types.ts";
import { variantData } from "./variants.ts";

/** As in Janggi's FEN. Any other piece is its side's initial, and a king's is a capital. */
const LETTERS: Partial<Record<PieceKind, string>> = {
  general: "k",
  guard: "a",
  elephant: "b",
  horse: "n",
  chariot: "r",
  cannon: "c",
  soldier: "p",
};

/** Each row has its first square's name at the left. Lettered files are named below instead. */
export function boardText(variant: VariantId, pieces: readonly Piece[]): string {
  const { board, sides, stacks } = variantData(variant);
  const width = stacks ? 3 : 2;
  const letterOf = (kind: PieceKind, { side }: Piece) => {
    const letter = LETTERS[kind] ?? side.charAt(0);
    if (kind === "man") return letter;
    return kind === "king" || side === sides[0] ? letter.toUpperCase() : letter;
  };
  const rows = new Map<number, string>();
  const files: string[] = [];
  for (const { name, x, y } of board.squares) {
    const [, file = "", number = ""] = /(\D*)(\d+)/.exec(name) ?? [];
    const piece = pieces.find(({ square }) => square === name);
    const shown = piece?.kinds.map((kind) => letterOf(kind, piece)).join("") ?? ".";
    const row = rows.get(y) ?? number.padStart(3);
    rows.set(y, row.padEnd(5 + Math.round(x * width)) + shown);
    if (file) files[x] = file.padEnd(width);
  }
  return [...rows.values(), `     ${files.join("")}`].join("\n").trimEnd();
}
