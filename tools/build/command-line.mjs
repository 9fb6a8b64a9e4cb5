import { parseArgs } from "node:util";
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

/**
 * Returns a function to call after each step. A terminal gets a bar, and a log gets twenty lines.
 * @param {number} total
 * @param {number} [already] The steps that an earlier run did.
 */
export function progressBar(total, already = 0) {
  const started = Date.now();
  const width = 20;
  let done = already;
  return (note = "") => {
    const filled = Math.floor((++done * width) / total);
    const minutes = ((Date.now() - started) * (total - done)) / (done - already) / 60_000;
    const bar = "#".repeat(filled).padEnd(width, ".");
    const line = `[${bar}] ${done}/${total}, ${Math.ceil(minutes)} min left  ${note}`;
    if (process.stderr.isTTY) {
      process.stderr.write(
        `\r\x1b[K${done < total ? line.slice(0, process.stderr.columns - 1) : ""}`,
      );
    } else if (filled > Math.floor(((done - 1) * width) / total)) {
      console.error(line);
    }
  };
}
