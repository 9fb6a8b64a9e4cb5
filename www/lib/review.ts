import { failure } from "./error.ts";
import type { Game } from "./game.ts";
import { message } from "./messages.ts";
import { ask, readOptions } from "./suggest.ts";
import type { MoveReview, ReviewOptions } from "./types.ts";

/** Each move is a request of its own, so that other games' requests need not wait for them all. */
export async function review(game: Game, options: ReviewOptions = {}): Promise<MoveReview[]> {
  const { signal, onProgress, limits: given } = readOptions(game.lang, options);
  const { from = 0, ...limits } = given;
  const plies = game.history.length;
  if (!Number.isInteger(from) || from < 0 || from > plies) {
    throw failure("bad-option", game.lang, message("review-from", { most: plies }));
  }
  // With no move to judge, the search still checks the limits.
  if (from === plies) await ask("review", game.at(0), limits, signal);
  const reviews: MoveReview[] = [];
  for (let ply = from; ply < plies; ply++) {
    const review = await ask<MoveReview>("review", game.at(ply + 1), limits, signal);
    reviews.push(review);
    onProgress?.({ review, done: reviews.length, total: plies - from });
  }
  return reviews;
}
