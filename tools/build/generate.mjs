// Writes the modules in www/generated that follow from the wasm, the weights and the catalogues.
// They are plain TypeScript and JSON, so a bundler needs no plugin for them.
import { basename, join } from "node:path";
import { script } from "./bundle.mjs";
import { writePacked } from "./pack.mjs";
import { filesIn, GENERATED, root, write } from "./system.mjs";

/** It needs the wasm. */
export async function generate() {
  writeWeights();
  await writeWorker(GENERATED);
}

function writeWeights() {
  for (const file of filesIn(join(root, "weights"))) {
    const name = basename(file, ".bin");
    writePacked(join(root, "weights", file), join(GENERATED, `weights/${name}.json`));
  }
}

/**
 * Writes the text of the search worker's script.
 * @param {string} folder
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function writeWorker(folder, options) {
  const source = await script(join(root, "www/lib/search/worker.ts"), options);
  write(join(folder, "search.worker.json"), JSON.stringify(source));
}
