import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** The gzipped bytes that a page with a board must stay below. It is the size of `ffish`. */
export const BOARD_PAGE_LIMIT = 341_000;

const STATIC_IMPORT = /(?:from|import)"(\.\.?\/[^"]+\.js)"/g;

/**
 * The files that importing these entries loads, before any suggestion.
 * @param {string} dist
 * @param {string[]} entries
 */
export function eagerFiles(dist, entries = ["index.js", "board.js"]) {
  const files = new Set(entries.map((entry) => join(dist, entry)));
  for (const file of files) {
    for (const [, path = ""] of readFileSync(file, "utf8").matchAll(STATIC_IMPORT)) {
      files.add(join(dirname(file), path));
    }
  }
  return [...files];
}

/** @param {string} file */
export function gzippedSize(file) {
  return gzipSync(readFileSync(file)).length;
}

/**
 * The gzipped bytes that a page with a board loads.
 * @param {string} dist
 */
export function boardPageSize(dist) {
  return eagerFiles(dist, ["board.js"]).reduce((bytes, file) => bytes + gzippedSize(file), 0);
}
