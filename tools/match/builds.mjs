import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { digest, write } from "../build/system.mjs";
import { DIST, importLibrary, readLibrary } from "../peers/hansu.mjs";

/** @type {Map<string, ReturnType<typeof readLibrary>>} */
const builds = new Map();

/**
 * A build is read once, so that building again does not change a match under way.
 * @param {string} folder
 */
function filesOf(folder) {
  const files = builds.get(folder) ?? readLibrary(folder);
  builds.set(folder, files);
  return files;
}

/** Names a build by its contents. */
export function buildDigest(folder = DIST) {
  return digest([...filesOf(folder).values()]);
}

/** A private copy of a build: it shares no worker and no search tables with any other. */
export function loadCopy(folder = DIST) {
  const copy = mkdtempSync(join(tmpdir(), "hansu-match-"));
  process.setMaxListeners(0).on("exit", () => rmSync(copy, { recursive: true, force: true }));
  write(join(copy, "package.json"), '{"type":"module"}');
  for (const [path, content] of filesOf(folder)) write(join(copy, path), content);
  return importLibrary(copy);
}
