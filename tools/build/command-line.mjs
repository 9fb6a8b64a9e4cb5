import { parseArgs } from "node:util";
import { Presets, SingleBar } from "cli-progress";
import { BuildError } from "./system.mjs";

/**
 * Splits a command line into `--name value` options and other words. `--help` prints the usage.
 * @param {string[]} args
 * @param {string[]} names
 * @param {string} usage
 * @returns {{ values: Record<string, string | undefined>, words: string[] }}
 */
export function readArguments(args, names, usage) {
  if (args.includes("--help") || args.includes("-h")) {
    console.log(usage);
    process.exit(0);
  }
  const options = Object.fromEntries(
    names.map((name) => [name, { type: /** @type {const} */ ("string") }]),
  );
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { values, words: positionals };
  } catch (error) {
    throw new BuildError(`${/** @type {Error} */ (error).message}\n${usage}`);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function wholeNumber(name, text) {
  if (!/^[1-9]\d*$/.test(text)) {
    throw new BuildError(`${name} must be a whole number from 1, not "${text}"`);
  }
  return Number(text);
}

const LOG_LINES = 20;

/**
 * Returns a function to call after each step. A terminal gets a bar, and a log twenty lines at most.
 * @param {number} total
 * @param {number} [already] The steps that an earlier run did.
 */
export function progressBar(total, already = 0) {
  const bar = new SingleBar(
    {
      format: "[{bar}] {value}/{total}, {eta_formatted} left  {note}",
      barsize: 20,
      etaBuffer: total,
      clearOnComplete: true,
      stopOnComplete: true,
      // Otherwise the bar turns the terminal's wrapping off, and Ctrl+C leaves it so.
      linewrap: true,
    },
    Presets.legacy,
  );
  if (already < total) bar.start(total, already, { note: "" });
  const started = Date.now();
  let done = already;
  return (note = "") => {
    done++;
    if (process.stderr.isTTY) return bar.update(done, { note });
    if (done % Math.ceil(total / LOG_LINES) !== 0) return;
    const minutesEach = (Date.now() - started) / (done - already) / 60_000;
    console.error(`${done}/${total}, ${Math.ceil(minutesEach * (total - done))} min left  ${note}`);
  };
}
