import { failure } from "./error.ts";
import { frozen } from "./frozen.ts";
import type { Game } from "./game.ts";
import { lazy } from "./lazy.ts";
import { format, type Message, message } from "./messages.ts";
import { isPlainObject, plainCopy } from "./plain-data.ts";
import type { Lang, ReviewOptions, Suggestion, SuggestOptions } from "./types.ts";

const client = lazy(() => import("./search/client.ts"));

/** Checks the options that stay in JavaScript. The search checks the limits. */
export function readOptions<T extends SuggestOptions | ReviewOptions>(lang: Lang, options: T) {
  const bad = (cause: Message) => failure("bad-option", lang, cause);
  if (!isPlainObject(options as unknown)) {
    throw bad(message("options-not-object"));
  }
  const { signal, onProgress, ...limits } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw bad(message("signal-not-signal"));
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw bad(message("progress-not-function"));
  }
  if (signal?.aborted) throw signal.reason;
  return {
    signal,
    onProgress: onProgress as T["onProgress"],
    limits: plainCopy(limits, lang) as SuggestOptions & { from?: number },
  };
}

/** Puts one task about a game to the search. */
export async function ask<T>(
  task: "suggest" | "review",
  game: Game,
  limits: SuggestOptions,
  signal?: AbortSignal,
  onProgress?: (progress: T) => void,
): Promise<T> {
  const request = {
    task,
    game: game.toJSON(),
    limits,
    luck: Math.random(),
    progress: !!onProgress,
  };
  const { lang } = game;
  const { think, assetsFor } = await client(lang);
  const worded = (answer: { message: Message } | null) =>
    frozen(answer && { ...answer, message: format(lang, answer.message) }) as T;
  const report = onProgress && ((progress: { message: Message }) => onProgress(worded(progress)));
  const assets = assetsFor(game, limits.level);
  return worded(await think(request, { lang, signal, onProgress: report, assets }));
}

/** `game` is a copy that nobody changes. */
export async function suggest(game: Game, options: SuggestOptions = {}): Promise<Suggestion> {
  const { lang } = game;
  const { signal, onProgress, limits } = readOptions(lang, options);
  if (game.outcome) {
    throw failure("game-over", lang, message("game-over"), { reason: "game-over" });
  }
  return ask("suggest", game, limits, signal, onProgress);
}
