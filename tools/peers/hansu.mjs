import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BuildError, filesIn, root } from "../build/system.mjs";

/** @typedef {typeof import("../../www/lib/index.ts")} Library */
/** @typedef {import("../../www/lib/index.ts").Game} Game */
/** @typedef {import("../../www/lib/types.ts").Move} Move */
/** @typedef {import("../../www/lib/types.ts").VariantId} VariantId */

export const DIST = join(root, "dist");

/**
 * A built library, as its users get it.
 * @param {string} [folder]
 * @returns {Promise<Library>}
 */
export function importLibrary(folder = DIST) {
  return import(pathToFileURL(join(folder, "index.js")).href);
}

/**
 * The files of a built library, by their relative paths.
 * @param {string} folder
 */
export function readLibrary(folder) {
  if (!existsSync(join(folder, "index.js"))) throw new BuildError(`${folder} has no index.js`);
  const paths = [
    "index.js",
    ...filesIn(join(folder, "chunks")).map((file) => join("chunks", file)),
  ];
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}
