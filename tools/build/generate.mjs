// Writes the modules in www/generated that follow from the wasm, the weights and the catalogues.
// They are plain TypeScript and JSON, so a bundler needs no plugin for them.
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { script } from "./bundle.mjs";
import { LOCALES, languageTags, readCatalogue } from "./locales.mjs";
import { writePacked } from "./pack.mjs";
import { filesIn, GENERATED, root, write } from "./system.mjs";

/** It needs the wasm. */
export async function generate() {
  writeCatalogues();
  writeWeights();
  await writeWorker(GENERATED);
}

/** For each file in locales/en, writes its text in every language, without the comments. */
function writeCatalogues() {
  for (const file of filesIn(join(LOCALES, "en"))) {
    const tags = languageTags().filter((tag) => existsSync(join(LOCALES, tag, file)));
    const texts = tags.map((tag) => [tag, readCatalogue(tag, file).replace(/^#.*\n/gm, "")]);
    const path = join(GENERATED, `catalogues/${basename(file, ".ftl")}.json`);
    write(path, JSON.stringify(Object.fromEntries(texts)));
  }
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
