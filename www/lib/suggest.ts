/** Suggestions and reviews. Each takes a copy of a game's state, which nobody else changes. */

import type { LaterLine, SearchAnswer, SearchOptions, Task } from "../generated/types.ts";
import { failure } from "./error.ts";
import { lazy } from "./lazy.ts";
import { type Message, message } from "./messages.ts";
import { moveText } from "./move-input.ts";
import { isPlainObject, plainCopy } from "./plain-data.ts";
import type { State } from "./state.ts";
import type { Lang, MoveReview, ReviewOptions, Suggestion, SuggestOptions } from "./types.ts";

const client = lazy(() => import("./search/client.ts"));

interface Asking {
  lang: Lang;
  limits: SearchOptions;
  signal: AbortSignal | undefined;
  stop?: AbortSignal | undefined;
  /** Whether there is no limit of time. */
  endless?: boolean;
  later?: LaterLine | undefined;
  onProgress?: ((soFar: SearchAnswer) => void) | undefined;
}

export async function suggest(
  state: State,
  lang: Lang,
  options: SuggestOptions = {},
): Promise<Suggestion> {
  checkOptions(options, lang);
  const { signal, stop, onProgress, moves, ...given } = options;
  checkSignal("stop", stop, lang);
  const endless = given.timeMs === Infinity;
  if (endless && !stop && !signal) {
    throw failure("bad-option", lang, message("endless-without-signal"));
  }
  if (endless) delete given.timeMs;
  const texts = Array.isArray(moves) ? Array.from(moves, (move) => moveText(move, lang)) : moves;
  const limits = plainCopy({ ...given, moves: texts }, lang) as SearchOptions;
  if (state.isOver) throw failure("game-over", lang, message("game-over"), { reason: "game-over" });
  const report = onProgress && ((soFar: SearchAnswer) => onProgress(soFar as Suggestion));
  const asking = { lang, limits, signal, stop, endless, onProgress: report };
  return (await ask("suggest", state, asking)) as Suggestion;
}

/** Each move is a request of its own, so that other games' requests need not wait for them all. */
export async function review(
  state: State,
  lang: Lang,
  options: ReviewOptions = {},
): Promise<MoveReview[]> {
  checkOptions(options, lang);
  const { signal, onProgress, ...given } = options;
  const copied = { ...plainCopy(given, lang), signal, onProgress };
  return (await client(lang)).reviewInStretches(
    state,
    lang,
    copied,
    (state, limits, later) =>
      ask("review", state, { lang, limits, signal, later }) as Promise<MoveReview>,
  );
}

/** Checks the options that stay in JavaScript. The search checks the limits. */
function checkOptions(options: SuggestOptions | ReviewOptions, lang: Lang): void {
  const bad = (cause: Message) => failure("bad-option", lang, cause);
  if (!isPlainObject(options as unknown)) throw bad(message("options-not-object"));
  const { signal, onProgress } = options;
  checkSignal("signal", signal, lang);
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw bad(message("progress-not-function"));
  }
  if (signal?.aborted) throw signal.reason;
}

function checkSignal(name: string, signal: AbortSignal | undefined, lang: Lang): void {
  if (signal === undefined || typeof signal?.addEventListener === "function") return;
  throw failure("bad-option", lang, message("signal-not-signal", { name }));
}

async function ask(
  task: Task,
  state: State,
  { limits, endless = false, later, ...asking }: Asking,
) {
  const askedAt = performance.now();
  const { think } = await client(asking.lang);
  const request = {
    task,
    origin: state.origin,
    moves: state.moves.map(({ id }) => id),
    limits,
    luck: Math.random(),
    wantsProgress: asking.onProgress !== undefined,
    endless,
    later,
  };
  return think(request, { ...asking, askedAt, pieces: state.pieces().length });
}
