import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

const STATIC_IMPORT = /(?:from|import)"(\.\.?\/[^"]+\.js)"/g;

/**
 * The files that importing both entries loads, before any suggestion.
 * @param {string} dist
 */
export function eagerFiles(dist) {
  const files = new Set([join(dist, "index.js"), join(dist, "board.js")]);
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
 * The gzipped bytes of those files.
 * @param {string} dist
 */
export function eagerSize(dist) {
  return eagerFiles(dist).reduce((bytes, file) => bytes + gzippedSize(file), 0);
}
