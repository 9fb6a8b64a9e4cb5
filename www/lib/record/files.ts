import { withErrorsIn, wrongArgument } from "../error.ts";
import type { GameRecord } from "../game.ts";
import { message } from "../messages.ts";
import { isPlainObject } from "../plain-data.ts";
import { variants } from "../variants.ts";
import { checkChoice, checkOptions, checkRecord, checkSize } from "./arguments.ts";
import { encodeCp949 } from "./cp949.ts";
import { decode } from "./decode.ts";
import { readJson } from "./json-read.ts";
import { writeJson } from "./json-write.ts";
import { readText, writeText } from "./text-formats.ts";
import type { Reading, ReadOptions, RecordFormat, WriteOptions } from "./types.ts";

/**
 * Reads PDN, GIB, Janggi PGN, Hansu's JSON or a bare list of moves, and checks every move. The
 * format and the encoding are detected. A bad game costs only itself.
 */
export function readGames(
  input: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Reading {
  const lang = checkOptions(options, {
    variant: variants.map(({ id }) => id),
    fen: null,
    rules: null,
  });
  const { fen = "", rules = {} } = options;
  if (typeof fen !== "string") throw wrongArgument("fen", message("expected-string"), lang);
  if (!isPlainObject(rules)) throw wrongArgument("rules", message("expected-plain-object"), lang);
  const source = typeof input === "string" ? input : bytesOf(input);
  if (source === undefined) {
    throw wrongArgument("input", message("expected-file"), lang);
  }
  checkSize(source.length, lang);
  return withErrorsIn(lang, () => {
    const decoded = typeof source === "string" ? source : decode(source);
    const text = decoded.replace(/^\ufeff/, "").replace(/\r\r?\n|\r/g, "\n");
    return readJson(text, lang) ?? readText(text, options, lang);
  });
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
  const lang = checkOptions(options, { encoding: ["cp949", "utf-8"] });
  checkChoice("format", format, ["pdn", "gib", "json"], lang);
  if (!Array.isArray(games)) throw wrongArgument("games", message("expected-array"), lang);
  for (const record of games) checkRecord(record, lang);
  const text = withErrorsIn(lang, () =>
    format === "json"
      ? writeJson(games, lang)
      : games.map((record) => writeText(record, format, lang)).join("\n"),
  );
  if (options.encoding === "cp949") return encodeCp949(text.replaceAll("\n", "\r\n"), lang);
  return options.encoding ? new TextEncoder().encode(text) : text;
}
