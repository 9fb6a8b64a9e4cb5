import type { Game, Side } from "hansu";

/** A lead smaller than this, where 100 is a man or a soldier, counts as a level game. */
const MARGIN = 40;
const LONG_GAME_PLIES = 40;

/** The computer, playing `side`, takes a draw when it is behind, or level in a long game. */
export async function answerDrawOffer(
  game: Game,
  side: Side,
  signal: AbortSignal,
): Promise<"accept" | "ahead" | "early"> {
  const { score } = await game.suggest({ nodes: 100_000, signal });
  const lead = game.turn === side ? score : -score;
  if (lead > MARGIN) return "ahead";
  const isLate = game.history.length >= LONG_GAME_PLIES || game.pieces.length <= 8;
  // Janggi's extra points alone can put a side behind at the start, which is no reason to stop.
  return isLate || lead < -5 * MARGIN ? "accept" : "early";
}
