import { appendFileSync, existsSync, readFileSync, truncateSync } from "node:fs";
import { BuildError, write } from "../build/system.mjs";

/** @typedef {import("./play.mjs").Result} Result */

/**
 * A match's file: a line of settings, then a line for each finished game. An existing one is
 * continued, if its settings are the same.
 * @param {string} path
 * @param {object} settings
 */
export function openJournal(path, settings) {
  const header = `${JSON.stringify({ version: 1, ...settings })}\n`;
  if (!existsSync(path)) write(path, header);
  const text = readFileSync(path, "utf8");
  if (!text.startsWith(header)) {
    throw new BuildError(
      `${path} is not a match of these settings and builds: choose another --out`,
    );
  }
  // An interruption may have left half a line.
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  truncateSync(path, Buffer.byteLength(whole));
  /** @type {Result[]} */
  const results = whole
    .split("\n")
    .slice(1, -1)
    .map((line) => JSON.parse(line));
  return {
    results,
    /** @param {Result} result */
    add(result) {
      appendFileSync(path, `${JSON.stringify(result)}\n`);
      results.push(result);
    },
  };
}
