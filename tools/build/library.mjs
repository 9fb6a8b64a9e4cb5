import { chmodSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { minify } from "terser";
import { bundle } from "./bundle.mjs";
import { writeWorker } from "./generate.mjs";
import { notices } from "./notices.mjs";
import { filesIn, root, write } from "./system.mjs";
import { buildModule, MODULES } from "./wasm.mjs";

/** The package's entry points, by their names in dist/. */
export const ENTRIES = {
  index: "www/lib/index.ts",
  board: "www/board/index.ts",
  svg: "www/svg/index.ts",
};

/**
 * esbuild gives a module a chunk of its own only if it is an entry point. The rules' base64 is one
 * because gzip does worse on a file that mixes it with code. Fluent is one so that the page can use
 * the library's copy.
 */
const OWN_CHUNKS = {
  "chunks/rules": "www/generated/rules.packed.json",
  "chunks/fluent": "@fluent/bundle",
};

/** @type {import("esbuild").BuildOptions} */
const LIBRARY = {
  entryPoints: { ...ENTRIES, ...OWN_CHUNKS },
  splitting: true,
  // www/shared takes `variants` from "hansu", as the page must. Through the library's index, that
  // would bring the encoding tables into the element.
  alias: { hansu: "./www/lib/variants.ts" },
};

/**
 * The command imports the package by its name, so it has no effect on the library's chunks.
 * @type {import("esbuild").BuildOptions}
 */
const COMMAND = {
  entryPoints: { cli: "www/cli/main.ts" },
  platform: "node",
  external: ["hansu"],
  // cli-progress is CommonJS, and requires Node's own modules.
  banner: {
    js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);',
  },
};

/** The element, and the chunks that several entry points share. */
const LOADS_WITH_BOARD = /^(board\.js|chunks.chunk-)/;

/** Writes the entry points, dist/cli.js and dist/chunks. It needs www/generated. */
export async function buildLibrary() {
  const files = new Map([...(await bundle(LIBRARY)), ...(await bundle(COMMAND))]);
  for (const [path, module] of files) {
    if (LOADS_WITH_BOARD.test(path)) files.set(path, await minifiedAgain(String(module)));
  }
  files.set("NOTICES.txt", notices());
  replaceFiles(join(root, "dist"), files, "chunks");
  chmodSync(join(root, "dist/cli.js"), 0o755);
}

/**
 * Terser is slow, but takes two kilobytes more off a page with a board than esbuild does.
 * @param {string} module
 */
async function minifiedAgain(module) {
  const options = { module: true, compress: { passes: 2 }, format: { comments: true } };
  return (await minify(module, options)).code ?? module;
}

/**
 * Writes a library whose search has no SIMD, for the benchmark to compare with.
 * @param {string} folder
 */
export async function buildScalarLibrary(folder) {
  await buildModule("search", { ...MODULES.search, simd: false }, { optimise: true, into: folder });
  /** @type {import("esbuild").Plugin} */
  const scalar = {
    name: "scalar",
    setup: (plugin) =>
      plugin.onResolve({ filter: /generated\/search\./ }, ({ path, kind }) =>
        plugin.resolve(`./${basename(path)}`, { kind, resolveDir: folder }),
      ),
  };
  await writeWorker(folder, { plugins: [scalar] });
  const files = await bundle({ ...LIBRARY, plugins: [scalar] });
  replaceFiles(folder, files, "chunks");
}

/**
 * Writes the files, and removes all others below the folder `owned`.
 * @param {string} folder
 * @param {Map<string, string | Uint8Array>} files
 * @param {string} owned
 */
export function replaceFiles(folder, files, owned = ".") {
  for (const [path, content] of files) write(join(folder, path), content);
  for (const file of filesIn(join(folder, owned))) {
    if (!files.has(join(owned, file))) rmSync(join(folder, owned, file));
  }
}
