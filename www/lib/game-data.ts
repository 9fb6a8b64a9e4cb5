import { failure, HansuError, toHansuError } from "./error.ts";
import { langOf } from "./languages.ts";
import { format, type Message, message } from "./messages.ts";
import { isPlainObject, plainCopy, textArgument, truncated } from "./plain-data.ts";
import { type Ending, State } from "./state.ts";
import type { GameOptions, Lang } from "./types.ts";

/** Rebuilds a game from what `toJSON` gave, checking every move. */
export function readGameData(input: unknown): { state: State; lang: Lang } {
  const data = typeof input === "string" ? parse(input) : input;
  const lang = langOf(data);
  const bad = (cause: Message) => failure("bad-record", lang, cause);
  if (!isPlainObject(data) || typeof data.version !== "number") {
    throw bad(message("saved-no-version"));
  }
  const { version, variant, rules, fen, moves, ending } = data;
  if (version !== 1) {
    throw bad(message("saved-version", { version: String(version) }));
  }
  if (typeof fen !== "string" || !Array.isArray(moves) || (ending != null && !isEnding(ending))) {
    throw bad(message("saved-damaged"));
  }
  let ply: number | undefined;
  try {
    const state = State.create(
      textArgument(variant),
      plainCopy({ rules, fen } as GameOptions, lang),
    );
    for (const move of moves) {
      ply = state.moves.length + 1;
      state.play(textArgument(move));
    }
    ply = undefined;
    if (ending != null) state.declare(copyOf(ending));
    return { state, lang };
  } catch (thrown) {
    const { code, message: cause } = toHansuError(thrown, lang);
    const text = ply ? format(lang, message("saved-at-ply", { ply, cause })) : cause;
    throw new HansuError(code === "too-large" ? code : "bad-record", text);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw failure("bad-record", "en", message("saved-not-json"), { cause });
  }
}

export function isEnding(value: unknown): value is Ending {
  if (!isPlainObject(value)) return false;
  const forfeits = value.reason === "resignation" || value.reason === "time";
  return forfeits ? typeof value.side === "string" : value.reason === "agreement";
}

export function copyOf(ending: Ending): Ending {
  if (ending.reason === "agreement") return { reason: ending.reason };
  return { reason: ending.reason, side: truncated(ending.side) as typeof ending.side };
}
