import { type ReadOptions, type RecordFormat, type WriteOptions, writeGames } from "hansu";
import { type Command, UsageError } from "../command.ts";
import { lang, message } from "../messages.ts";
import { readRecordFile } from "../read-file.ts";

export const convert: Command = {
  usage:
    "FILE --to pdn|gib|pgn|json [--variant ID] [--fen FEN] [--encoding LABEL] [--captures x] [--to-encoding cp949]",
  about: message("cli-convert-about"),
  options: ["to", "variant", "fen", "encoding", "captures", "to-encoding"],
  words: [1, 1],
  async run([file = ""], { to, variant, fen, encoding, captures, "to-encoding": toEncoding }) {
    if (to === undefined) throw new UsageError(message("cli-convert-no-format"));
    const format = to as RecordFormat;
    const options = { captures, encoding: toEncoding ?? "utf-8", lang } as WriteOptions & {
      encoding: "utf-8";
    };
    // The library checks the options. This has it do so before a long file is read.
    writeGames([], format, options);
    const { games } = await readRecordFile(file, { variant, fen, encoding } as ReadOptions);
    if (games.length > 0) process.stdout.write(writeGames(games, format, options));
  },
};
