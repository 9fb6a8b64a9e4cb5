import { failure, withErrorsIn } from "./error.ts";
import { frozen } from "./frozen.ts";
import { langOf } from "./languages.ts";
import { message } from "./messages.ts";
import { plainJson } from "./plain-data.ts";
import { State } from "./state.ts";
import type { Lang } from "./types.ts";
import { coreFor } from "./wasm.ts";

/** Far more than the longest game has, so that the wasm can say why it refuses a longer one. */
const MAX_VALUES = 1_000_000;

/** Rebuilds a game from what `toJSON` gave, as an object or as its text. */
export function readSavedGame(input: unknown): { state: State; lang: Lang } {
  const data = typeof input === "string" ? parse(input) : input;
  const lang = langOf(data);
  // Callers may keep fields of their own beside these, and those may hold anything.
  const { version, variant, rules, fen, moves, ending } = Object(data);
  const json = plainJson({ version, variant, rules, fen, moves, ending }, MAX_VALUES);
  if (json === undefined) throw failure("bad-record", lang, message("argument-not-plain"));
  return withErrorsIn(lang, () => {
    const saved = coreFor(json.length).read_saved(json);
    const state = State.create(saved.variant, { rules: saved.rules, fen: saved.fen });
    for (const id of saved.moves) state.play(id);
    if (saved.ending) state.declare(frozen(saved.ending));
    return { state, lang };
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw failure("bad-record", "en", message("saved-not-json"), { cause });
  }
}
