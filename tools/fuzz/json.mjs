/** Mutation fuzzing of JSON, links and character encodings, through the library. */

import assert from "node:assert/strict";
import { importLibrary } from "../peers/hansu.mjs";

const { HansuError, readGames, readLink, writeGames, writeLink } = await importLibrary();

const VALUES = [
  ...'null true -1 1e999 0 2 [] {} [[]] "" "__proto__" "pass" "\\ud800" "*" "1-0" "A+D"'.split(" "),
  '{"move":"pass","variations":[["pass"],[]]}',
  '{"reason":"time","side":"han"}',
];
const SLOW_MS = 10_000;

/**
 * Returns the number of inputs tried.
 * @param {string[]} samples
 * @param {number} seconds
 */
export function fuzzJson(samples, seconds) {
  const pool = [...samples];
  const end = Date.now() + seconds * 1000;
  let runs = 0;
  for (; Date.now() < end; runs++) {
    let text = pick(pool);
    for (let changes = 1 + below(3); changes > 0; changes--) text = mutated(text, pick(pool));
    const started = Date.now();
    try {
      if (check(text) && text.length < 4000) pool[samples.length + below(runs % 500 || 1)] = text;
      assert.ok(Date.now() - started < SLOW_MS, "too slow");
    } catch (cause) {
      throw new Error(`Failed on ${JSON.stringify(text)}`, { cause });
    }
  }
  return runs;
}

/** @param {number} limit */
function below(limit) {
  return Math.floor(Math.random() * limit);
}

/** @param {string[]} list */
function pick(list) {
  return list[below(list.length)] ?? list[0] ?? "";
}

/** @type {(text: string, other: string) => string} */
function mutated(text, other) {
  if (below(2)) {
    const pattern = /"[^"]*"|[\w.]+|\[[^[\]]*\]|\{[^{}]*\}/g;
    const values = [...text.matchAll(pattern)];
    const { index = 0, 0: old = "" } = values[below(values.length)] ?? {};
    const value = pick(below(2) ? VALUES : (other.match(pattern) ?? []));
    return text.slice(0, index) + value + text.slice(index + old.length);
  }
  const [at, from] = [below(text.length), below(other.length)];
  const letter = String.fromCharCode(below(below(4) ? 128 : 65536));
  const insert = pick(["", letter, other.slice(from, from + below(40)).repeat(1 + below(3))]);
  return text.slice(0, at) + insert + text.slice(at + below(below(20) ? 4 : 999));
}

/**
 * Whether the text holds a game. Each one must survive JSON and a link.
 * @param {string} text
 */
function check(text) {
  const encoding = /** @type {BufferEncoding} */ (pick(["utf8", "latin1", "utf16le"]));
  const { games, errors } = readGames(below(4) ? text : Buffer.from(text, encoding));
  for (const { message } of errors) assert.doesNotMatch(message, /rules failed/);
  try {
    games.push(readLink(text));
  } catch (error) {
    assert.ok(error instanceof HansuError && error.code !== "load-failed");
  }
  for (const game of games) {
    const json = writeGames([game], "json");
    assert.equal(writeGames(readGames(json).games, "json"), json);
    assert.equal(writeGames([readLink(writeLink(game))], "json"), json);
  }
  return games.length > 0;
}
