import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import {
  annotate as annotateRecord,
  type GameRecord,
  type ReadOptions,
  type RecordFormat,
  setWorkers,
  variants,
  writeGames,
} from "hansu";
import { type Command, UsageError } from "../command.ts";
import { lang, message } from "../messages.ts";
import { readRecordFile } from "../read-file.ts";

const NODES = 200_000;
const MOST_NODES = 2 ** 31 - 1;
const MOST_WORKERS = 256;
/** The exit code of a program that Ctrl+C has stopped. */
const INTERRUPTED = 130;

export const annotate: Command = {
  usage:
    "FILE [--to pdn|gib|pgn|json] [--nodes N] [--workers N] [--lang TAG] [--variant ID] [--encoding LABEL]",
  about: message("cli-annotate-about"),
  options: ["to", "nodes", "workers", "lang", "variant", "encoding"],
  words: [1, 1],
  async run([file = ""], { to, variant, encoding, ...options }) {
    const nodes = count("--nodes", options.nodes, MOST_NODES) ?? NODES;
    const cores = Math.min(availableParallelism(), MOST_WORKERS);
    const workers = count("--workers", options.workers, MOST_WORKERS) ?? cores;
    const { games } = await readRecordFile(file, { variant, encoding } as ReadOptions);
    const format = (to ?? usualFormat(file, games)) as RecordFormat;
    const write = () => writeGames(games, format, { encoding: "utf-8", lang });
    // A format that cannot hold the games is refused before the long work, and not after it.
    write();

    const stop = new AbortController();
    const interrupt = () => stop.abort();
    process.once("SIGINT", interrupt);
    setWorkers(workers);
    const bar = progressBar(games);
    const settings = { nodes, lang: options.lang ?? lang, signal: stop.signal };
    const waiting = games.values();
    let done = 0;
    // One game at a time would leave workers idle at its end.
    const work = async () => {
      for (const record of waiting) {
        await annotateRecord(record, { ...settings, onProgress: () => bar.increment() });
        done++;
      }
    };
    const lanes = await Promise.allSettled(
      Array.from({ length: Math.ceil(workers / 2) + 1 }, work),
    );
    bar.stop();
    process.off("SIGINT", interrupt);

    const failed = lanes.find((lane) => lane.status === "rejected");
    if (failed && !stop.signal.aborted) throw failed.reason;
    if (games.length > 0) process.stdout.write(write());
    if (!failed) return;
    console.error(message("cli-annotate-stopped", { done, all: games.length }));
    process.exitCode = INTERRUPTED;
  },
};

function count(name: string, given: string | undefined, max: number): number | undefined {
  if (given === undefined) return undefined;
  if (/^[1-9]\d*$/.test(given) && Number(given) <= max) return Number(given);
  throw new UsageError(message("cli-out-of-range", { name, min: 1, max, given }));
}

/** The format that the file's name gives, or else the first that holds all of its games. */
function usualFormat(file: string, games: readonly GameRecord[]): RecordFormat {
  const used = variants.filter(({ id }) => games.some(({ variant }) => variant === id));
  const fitting = (["pdn", "gib", "pgn", "json"] as const).filter((format) =>
    used.every(({ formats }) => formats.includes(format)),
  );
  return (
    fitting.find((format) => file.toLowerCase().endsWith(`.${format}`)) ?? fitting[0] ?? "json"
  );
}

/** On standard error. Where that is no terminal, it writes a line now and then. */
function progressBar(games: readonly GameRecord[]): SingleBar {
  const format = `[{bar}] ${message("cli-annotate-progress", { done: "{value}", all: "{total}", time: "{eta_formatted}" })}`;
  const moves = games.reduce((sum, record) => sum + record.mainLine().length, 0);
  // Without `linewrap` the bar turns the terminal's wrapping off.
  const options = { format, barsize: 24, etaBuffer: 200, linewrap: true, noTTYOutput: true };
  const bar = new SingleBar({ ...options, notTTYSchedule: 10_000 }, Presets.legacy);
  if (moves > 0) bar.start(moves, 0);
  return bar;
}
