import { frozen, isRecord, toJson } from "./boundary.ts";
import { failure } from "./error.ts";
import type { Game } from "./game.ts";
import { lazy } from "./lazy.ts";
import type { Lang, ReviewOptions, Suggestion, SuggestOptions } from "./types.ts";

const client = lazy(() => import("./search/client.ts"));

/** Checks the options that stay in JavaScript. The search checks the limits. */
export function readOptions<T extends SuggestOptions | ReviewOptions>(lang: Lang, options: T) {
  const bad = (en: string, ko: string): Error => failure("bad-option", lang, en, ko);
  if (!isRecord(options as unknown)) {
    throw bad("The options must be a plain object.", "옵션은 일반 객체여야 합니다.");
  }
  const { signal, onProgress, ...limits } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw bad(
      "The option signal must be an AbortSignal.",
      "signal 옵션은 AbortSignal이어야 합니다.",
    );
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw bad("The option onProgress must be a function.", "onProgress 옵션은 함수여야 합니다.");
  }
  if (signal?.aborted) throw signal.reason;
  return {
    signal,
    onProgress: onProgress as T["onProgress"],
    limits: JSON.parse(toJson(limits, lang)),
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
  const { think, assetsFor } = await client();
  const report = onProgress && ((progress: T) => onProgress(frozen(progress)));
  const assets = assetsFor(game, limits.level);
  return frozen(await think<T>(request, { signal, onProgress: report, assets }));
}

/** `game` is a copy that nobody changes. */
export async function suggest(game: Game, options: SuggestOptions = {}): Promise<Suggestion> {
  const { lang } = game;
  const { signal, onProgress, limits } = readOptions(lang, options);
  if (game.outcome) {
    throw failure("game-over", lang, "The game is over.", "대국이 이미 끝났습니다.", "game-over");
  }
  return ask("suggest", game, limits, signal, onProgress);
}
