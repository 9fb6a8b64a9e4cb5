import { withErrorsIn, wrongArgument } from "../error.ts";
import type { GameRecord } from "../game.ts";
import { message } from "../messages.ts";
import type { LanguageTag } from "../types.ts";
import { checkOptions, checkRecord, checkSize } from "./arguments.ts";
import { takeRecord } from "./from-wasm.ts";
import { coreToWrite, recordToWrite } from "./to-wasm.ts";
import { writerFor } from "./writer-wasm.ts";

/** A move takes one character in a link, and about this many in a file. */
const CHARS_PER_MOVE = 10;

/** The whole record in letters, digits, `-` and `_`: about one for each ply. */
export function writeLink(record: GameRecord): string {
  const lang = record?.lang ?? "en";
  checkRecord(record, lang);
  return withErrorsIn(lang, () => {
    const given = recordToWrite(record, lang);
    return coreToWrite([given]).write_link(given);
  });
}

/** Opens what `writeLink` gave. Throws `bad-record`. */
export function readLink(
  link: string,
  options: { lang?: LanguageTag | undefined } = {},
): GameRecord {
  const lang = checkOptions(options, {});
  if (typeof link !== "string") throw wrongArgument("link", message("expected-string"), lang);
  checkSize(link.length, lang);
  return withErrorsIn(lang, () => {
    const wasm = writerFor(link.length * CHARS_PER_MOVE);
    return takeRecord(wasm, wasm.read_link(link), lang);
  });
}
