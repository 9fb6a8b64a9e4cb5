import { frozen, isRecord, toJson } from "./boundary.ts";
import { failure } from "./error.ts";
import type { Game } from "./game.ts";
import { lazy } from "./lazy.ts";
import type { Suggestion, SuggestOptions } from "./types.ts";

const client = lazy(() => import("./search/client.ts"));

/** `game` is a copy that nobody changes. The search checks the limits. */
export async function suggest(game: Game, options: SuggestOptions = {}): Promise<Suggestion> {
  const { lang } = game;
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
  if (game.outcome) {
    throw failure("game-over", lang, "The game is over.", "대국이 이미 끝났습니다.", "game-over");
  }
  const request = {
    task: "suggest",
    game: game.toJSON(),
    limits: JSON.parse(toJson(limits, lang)),
    luck: Math.random(),
    progress: onProgress !== undefined,
  };
  const { think, assetsFor } = await client();
  const report = onProgress && ((progress: Suggestion) => onProgress(frozen(progress)));
  return frozen(
    await think<Suggestion>(request, {
      signal,
      onProgress: report,
      assets: assetsFor(game, limits.level),
    }),
  );
}
