import type { Game } from "hansu";
import { type NumberedMove, numberedMoves } from "../../shared/move-list.ts";
import { moveText } from "../notation.ts";

/** A move of the game with its number, as the list of moves has it: "12… 22-18". */
export function numberedMove(game: Game, ply: number): string {
  const { label, move } = numberedMoves(game)[ply] as NumberedMove;
  return `${label} ${moveText(move)}`;
}
