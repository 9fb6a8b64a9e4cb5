import type { Game, Move } from "hansu";
import { moveText, numbersPlies, startsRound } from "../notation.ts";

/** A move of the game with its number, as the list of moves has it: "12… 22-18". */
export function numberedMove({ history, sides, variant }: Game, ply: number): string {
  const move = history[ply] as Move;
  if (numbersPlies(variant)) return `${ply + 1}. ${moveText(move)}`;
  const rounds = history
    .slice(0, ply + 1)
    .filter((move, i) => startsRound(sides, history[i - 1], move));
  return `${rounds.length}${move.side === sides[0] ? "." : "…"} ${moveText(move)}`;
}
