/**
 * Reviews a game in stretches. Each is judged from its end backward, a request at a time, and each
 * request is told what the one before it found. Stretches do not depend on each other, so workers
 * share them out, and the reviews are the same however many workers there are.
 */

import type { LaterLine } from "../../generated/types.ts";
import { failure } from "../error.ts";
import { message } from "../messages.ts";
import { poolSize } from "../search/pool-size.ts";
import type { State } from "../state.ts";
import type { Lang, MoveReview, ReviewOptions } from "../types.ts";
import { variantData } from "../variants.ts";

const STRETCH_PLIES = 12;
/** The plies after a stretch that are judged first, only to give its last moves hindsight too. */
const RUN_IN_PLIES = 4;

/** Judges the last of a state's moves. */
type Judge = (state: State, limits: object, later?: LaterLine) => Promise<MoveReview>;

/** The options have been checked, but for `from` and the limits. */
export async function reviewInStretches(
  state: State,
  lang: Lang,
  { signal, onProgress, from = 0, ...limits }: ReviewOptions,
  judge: Judge,
): Promise<MoveReview[]> {
  const plies = state.moves.length;
  if (!Number.isInteger(from) || from < 0 || from > plies) {
    throw failure("bad-option", lang, message("review-from", { most: plies }));
  }
  // With no move to judge, the search still checks the limits.
  if (from === plies) await judge(state.at(0), limits);
  // Only the search for two players, which is the one with networks, has a use for hindsight.
  const hasHindsight = Boolean(variantData(state.origin.variant).network);
  const [length, runIn] = hasHindsight ? [STRETCH_PLIES, RUN_IN_PLIES] : [1, 0];
  const judged = new Map<number, MoveReview>();
  const reviews: MoveReview[] = [];
  let nextStart = from;
  let hasFailed = false;

  async function reviewStretch(start: number, end: number): Promise<void> {
    let later: LaterLine | undefined;
    for (let ply = Math.min(end + runIn, plies) - 1; ply >= start && !hasFailed; ply--) {
      const review = await judge(state.at(ply + 1), limits, later);
      const { bestLine, bestScore: score, depth } = review;
      later = { moves: bestLine.map(({ id }) => id), score, depth };
      if (ply < end) judged.set(ply, review);
    }
  }

  /** Hands on, in the order of the game, the reviews that have none missing before them. */
  function report(): void {
    while (!hasFailed) {
      if (signal?.aborted) throw signal.reason;
      const review = judged.get(from + reviews.length);
      if (!review) return;
      reviews.push(review);
      onProgress?.({ review, done: reviews.length, total: plies - from });
    }
  }

  async function work(): Promise<void> {
    while (nextStart < plies && !hasFailed) {
      const start = nextStart;
      // Stretches end at the same plies wherever the review starts, so `from` changes no grade.
      nextStart = start - (start % length) + length;
      await reviewStretch(start, nextStart);
      report();
    }
  }

  try {
    await Promise.all(Array.from({ length: poolSize.count }, work));
  } catch (error) {
    hasFailed = true;
    throw error;
  }
  return reviews;
}
