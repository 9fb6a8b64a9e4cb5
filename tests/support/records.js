import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readGames } from "../../dist/index.js";

/** Real files that may not be shipped. Tests that need them are skipped without. */
export const SAMPLES = new URL("../../../shared/data/", import.meta.url);
export const needsSamples = { skip: !existsSync(SAMPLES) && "the sample files are not here" };

/** The one game of a file that has no error. */
export function only(input, options) {
  const { games, errors } = readGames(input, options);
  assert.deepEqual(errors, []);
  assert.equal(games.length, 1);
  return games[0];
}

export function mainLine(record) {
  return record
    .game()
    .history.map((move) => move.id)
    .join(" ");
}

/** Every node with its depth and notes, to compare trees. */
export function outline(record) {
  const rows = [];
  for (const open = [[record.root, 0]]; open.length > 0; ) {
    const [{ move, comment, marks, seconds, children }, depth] = open.pop();
    rows.push([depth, move?.id, comment, marks.join(" "), seconds].join("|"));
    open.push(...children.map((child) => [child, depth + 1]).reverse());
  }
  return rows;
}

/** What every format keeps. */
export function content(record) {
  const { variant, fen, result } = record;
  return { variant, fen, result, tree: outline(record) };
}

export function randomFrom(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, pick: (list) => list[below(list.length)] };
}
