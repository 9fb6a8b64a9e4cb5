/** Suggestions and reviews. Each takes a copy of a game's state, which nobody else changes. */

import type { SearchAnswer, SearchOptions, Task } from "../generated/types.ts";
import { failure } from "./error.ts";
import { lazy } from "./lazy.ts";
import { type Message, message } from "./messages.ts";
import { isPlainObject, plainCopy } from "./plain-data.ts";
import type { State } from "./state.ts";
import type { Lang, MoveReview, ReviewOptions, Suggestion, SuggestOptions } from "./types.ts";

const client = lazy(() => import("./search/client.ts"));

interface Asking {
  lang: Lang;
  limits: SearchOptions;
  signal: AbortSignal | undefined;
  onProgress?: ((soFar: SearchAnswer) => void) | undefined;
}

export async function suggest(
  state: State,
  lang: Lang,
  options: SuggestOptions = {},
): Promise<Suggestion> {
  checkOptions(options, lang);
  const { signal, onProgress, ...given } = options;
  const limits = plainCopy(given, lang);
  if (state.isOver) throw failure("game-over", lang, message("game-over"), { reason: "game-over" });
  const report = onProgress && ((soFar: SearchAnswer) => onProgress(soFar as Suggestion));
  return (await ask("suggest", state, { lang, limits, signal, onProgress: report })) as Suggestion;
}

/** Each move is a request of its own, so that other games' requests need not wait for them all. */
export async function review(
  state: State,
  lang: Lang,
  options: ReviewOptions = {},
): Promise<MoveReview[]> {
  checkOptions(options, lang);
  const { signal, onProgress, ...given } = options;
  const { from = 0, ...limits } = plainCopy(given, lang);
  const plies = state.moves.length;
  if (!Number.isInteger(from) || from < 0 || from > plies) {
    throw failure("bad-option", lang, message("review-from", { most: plies }));
  }
  // With no move to judge, the search still checks the limits.
  if (from === plies) await ask("review", state.at(0), { lang, limits, signal });
  const reviews: MoveReview[] = [];
  for (let ply = from; ply < plies; ply++) {
    const review = (await ask("review", state.at(ply + 1), { lang, limits, signal })) as MoveReview;
    reviews.push(review);
    onProgress?.({ review, done: reviews.length, total: plies - from });
  }
  return reviews;
}

/** Checks the options that stay in JavaScript. The search checks the limits. */
function checkOptions(options: SuggestOptions | ReviewOptions, lang: Lang): void {
  const bad = (cause: Message) => failure("bad-option", lang, cause);
  if (!isPlainObject(options as unknown)) throw bad(message("options-not-object"));
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw bad(message("signal-not-signal"));
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw bad(message("progress-not-function"));
  }
  if (signal?.aborted) throw signal.reason;
}

async function ask(task: Task, state: State, { limits, ...asking }: Asking) {
  const { think, assetsFor } = await client(asking.lang);
  const request = {
    task,
    origin: state.origin,
    moves: state.moves.map(({ id }) => id),
    limits,
    luck: Math.random(),
    wantsProgress: asking.onProgress !== undefined,
  };
  return think(request, { ...asking, assets: assetsFor(state, limits.level) });
}
