import { readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build } from "esbuild";
import { packBrotli } from "./brotli.mjs";
import { BuildError, root } from "./system.mjs";

const OUT = join(root, "dist");

/**
 * Bundles in memory, with the loaders that www/assets.d.ts declares.
 * @param {import("esbuild").BuildOptions} options Its plugins also apply to embedded scripts.
 * @returns {Promise<Map<string, string | Uint8Array>>} The files by their relative paths.
 */
export async function bundle(options) {
  const { outputFiles = [] } = await build({
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    charset: "utf8",
    outdir: OUT,
    write: false,
    logLevel: "warning",
    chunkNames: "chunks/[name]-[hash]",
    loader: { ".txt": "text", ".svg": "text", ".png": "dataurl", ".woff2": "dataurl" },
    ...options,
    plugins: [...(options.plugins ?? []), assets(options.plugins)],
    define: { SINGLE_FILE: "false", ...options.define },
  }).catch((error) => {
    throw error.errors ? new BuildError("The bundler failed") : error;
  });
  return new Map(
    outputFiles.map(({ path, text, contents }) => [
      relative(OUT, path),
      path.endsWith(".js") ? markComputedImports(text) : contents,
    ]),
  );
}

/**
 * A module and all that it imports, as the text of one classic script.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function script(entry, options) {
  const files = await bundle({ entryPoints: { script: entry }, format: "iife", ...options });
  return String(files.get("script.js"));
}

/**
 * Users' bundlers warn of an `import()` of a variable unless these comments are in it, and
 * minifying removes comments.
 * @param {string} code
 */
function markComputedImports(code) {
  return code.replace(
    /\bimport\((?=`\$\{|[\w$]+\))/g,
    "import(/*webpackIgnore:true*//*@vite-ignore*/",
  );
}

/** @type {(plugins?: import("esbuild").Plugin[]) => import("esbuild").Plugin} */
const assets = (plugins) => ({
  name: "assets",
  setup(plugin) {
    plugin.onLoad({ filter: /\.bin$/, namespace: "file" }, ({ path }) => ({
      contents: deflateRawSync(readFileSync(path), { level: 9, memLevel: 9 }).toString("base64"),
      loader: "text",
    }));
    plugin.onResolve({ filter: /\?(script|brotli)$/ }, ({ path, resolveDir }) => {
      const [file = "", namespace] = path.split("?");
      return { path: relative(root, resolve(resolveDir, file)), namespace };
    });
    plugin.onLoad({ filter: /./, namespace: "brotli" }, async ({ path }) => ({
      contents: (await packBrotli(readFileSync(join(root, path)))).toString("base64"),
      loader: "text",
    }));
    plugin.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => ({
      contents: await script(join(root, path), { plugins }),
      loader: "text",
    }));
  },
});
