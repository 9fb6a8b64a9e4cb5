import type { Game, MoveReview, Suggestion } from "hansu";

/**
 * Counts of nodes, and not times, so that asking again after a reload or in another language gives
 * the same move.
 */
const HINT = { nodes: 300_000, seed: 1 };
/** Enough to see a blunder, and quick enough to follow every move. */
const COACH = { nodes: 60_000, seed: 1 };

export function findHint(game: Game, signal: AbortSignal): Promise<Suggestion> {
  return game.suggest({ ...HINT, signal });
}

/** The coach's review of the last move, if it is a mistake or a blunder. A search that fails finds none. */
export async function findBlunder(
  game: Game,
  signal: AbortSignal,
): Promise<MoveReview | undefined> {
  const from = game.history.length - 1;
  const [review] = await game.review({ ...COACH, from, signal }).catch(() => []);
  return review?.grade === "mistake" || review?.grade === "blunder" ? review : undefined;
}
