/** Reads a file that is already text. The board uses this, and so loads no encoding tables. */

import { withErrorsIn, wrongArgument } from "../error.ts";
import { format, message } from "../messages.ts";
import { isPlainObject, plainCopy } from "../plain-data.ts";
import type { Lang } from "../types.ts";
import { variants } from "../variants.ts";
import { coreFor } from "../wasm.ts";
import { checkOptions, checkSize } from "./arguments.ts";
import { takeRecord } from "./from-wasm.ts";
import type { Reading, ReadOptions } from "./types.ts";

/** Returns the language. */
export function checkReadOptions(options: ReadOptions): Lang {
  const lang = checkOptions(options, {
    variant: variants.map(({ id }) => id),
    encoding: null,
    fen: null,
    rules: null,
  });
  const { encoding = "", fen = "", rules = {} } = options;
  for (const [name, value] of Object.entries({ encoding, fen })) {
    if (typeof value !== "string") throw wrongArgument(name, message("expected-string"), lang);
  }
  if (!isPlainObject(rules)) throw wrongArgument("rules", message("expected-plain-object"), lang);
  return lang;
}

export function readText(text: string, options: ReadOptions): Reading {
  const lang = checkReadOptions(options);
  checkSize(text.length, lang);
  return withErrorsIn(lang, () => {
    const wasm = coreFor(text.length);
    const reading: Reading = { games: [], errors: [], warnings: [] };
    const { variant, fen, rules } = options;
    wasm.start_reading(text, plainCopy({ variant, fen, rules }, lang));
    for (let next = wasm.read_next(); next; next = wasm.read_next()) {
      for (const { cause, ...place } of next.errors) {
        const code = cause.code === "too-large" ? cause.code : "bad-record";
        reading.errors.push({ ...place, message: format(lang, cause.message), code });
      }
      for (const { cause, ...place } of next.warnings) {
        reading.warnings.push({ ...place, message: format(lang, cause.message) });
      }
      if (next.record)
        reading.games.push(takeRecord(wasm, next.record, lang, reading.games.at(-1)));
    }
    return reading;
  });
}
