import { join, relative } from "node:path";
import { build } from "esbuild";
import { BuildError, root } from "./system.mjs";

const OUT = join(root, "dist");

/**
 * Bundles in memory.
 * @param {import("esbuild").BuildOptions} options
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
    ...options,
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
