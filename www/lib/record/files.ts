import { withErrorsIn, wrongArgument } from "../error.ts";
import type { GameRecord } from "../game.ts";
import { message } from "../messages.ts";
import { truncated } from "../plain-data.ts";
import { checkChoice, checkOptions, checkRecord, checkSize } from "./arguments.ts";
import { decode, toCp949 } from "./encodings.ts";
import { checkReadOptions, readText } from "./read-text.ts";
import { coreToWrite, recordToWrite } from "./to-wasm.ts";
import type { Reading, ReadOptions, RecordFormat, WriteOptions } from "./types.ts";

/**
 * Reads PDN, GIB, Janggi PGN, Hansu's JSON or a bare list of moves, and checks every move. The
 * format and the encoding are detected. A bad game costs only itself.
 */
export function readGames(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Reading {
  const lang = checkReadOptions(options);
  const label = options.encoding && truncated(options.encoding);
  if (typeof input === "string") {
    // A text needs no encoding, but a wrong label is still refused.
    if (label !== undefined) withErrorsIn(lang, () => decode(new Uint8Array(), label));
    return readText(input, options);
  }
  const bytes = bytesOf(input);
  if (!bytes) throw wrongArgument("input", message("expected-file"), lang);
  checkSize(bytes.length, lang);
  const text = withErrorsIn(lang, () => decode(bytes, label));
  return readText(text, options);
}

function bytesOf(input: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  return input instanceof ArrayBuffer ? new Uint8Array(input) : undefined;
}

/** The bytes of a file. */
export function writeGames(
  games: readonly GameRecord[],
  format: RecordFormat,
  options: WriteOptions & { encoding: "cp949" | "utf-8" },
): Uint8Array<ArrayBuffer>;
/** The text of a file. */
export function writeGames(
  games: readonly GameRecord[],
  format: RecordFormat,
  options?: WriteOptions & { encoding?: undefined },
): string;
export function writeGames(
  games: readonly GameRecord[],
  format: RecordFormat,
  options: WriteOptions = {},
): string | Uint8Array {
  const lang = checkOptions(options, { captures: ["x"], encoding: ["cp949", "utf-8"] });
  checkChoice("format", format, ["pdn", "gib", "pgn", "json"], lang);
  if (!Array.isArray(games)) throw wrongArgument("games", message("expected-array"), lang);
  for (const record of games) checkRecord(record, lang);
  return withErrorsIn(lang, () => {
    const records = games.map((record) => recordToWrite(record, lang));
    const text = coreToWrite(records).write_games(records, format, options.captures === "x");
    if (options.encoding === "cp949") return toCp949(text);
    return options.encoding ? new TextEncoder().encode(text) : text;
  });
}
