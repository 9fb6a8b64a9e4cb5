/** Reads the games of a file for a command, and reports what was wrong with it. */

import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { type Reading, type ReadOptions, readGames } from "hansu";
import { CommandError } from "./command.ts";
import { lang, message } from "./messages.ts";

/**
 * `-` is standard input. Errors and warnings go to standard error as `FILE:LINE:COLUMN: …`, which
 * editors can follow, and an error sets the exit code.
 */
export async function readRecordFile(file: string, options: ReadOptions = {}): Promise<Reading> {
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error) => {
    throw new CommandError(message("cli-cannot-read", { file, cause: error.code ?? `${error}` }));
  });
  const reading = readGames(bytes, { ...options, lang });
  const problems = [
    ...reading.warnings.map((problem) => ({ ...problem, id: "cli-warning" })),
    ...reading.errors.map((problem) => ({ ...problem, id: "cli-error" })),
  ];
  problems.sort((one, other) => one.game - other.game);
  for (const { id, game, line, column, message: cause } of problems) {
    console.error(`${file}:${line}:${column}: ${message(id, { game, cause })}`);
  }
  if (reading.errors.length > 0) process.exitCode = 1;
  return reading;
}
