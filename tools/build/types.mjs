import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ENTRIES, replaceFiles } from "./library.mjs";
import { root, runTool } from "./system.mjs";

const RELATIVE_IMPORT = /((?:from |import |import\()")(\.[^"]*?)(?:\.tsx?|\.js)?"/g;

/** Writes dist/*.d.ts, and in dist/types only the declarations that those reach. */
export function buildTypes() {
  const folder = mkdtempSync(join(root, "dist/.types-"));
  try {
    emit(folder);
    /** @type {Map<string, string>} */
    const files = new Map();
    for (const [name, source] of Object.entries(ENTRIES)) {
      const module = relative("www", source).replace(/\.ts$/, "");
      files.set(`${name}.d.ts`, `export * from "./types/${module}.js";\n`);
      collect(folder, module, files);
    }
    replaceFiles(join(root, "dist"), files, "types");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} folder */
function emit(folder) {
  const config = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: join(root, "www"),
      outDir: folder,
    },
    files: Object.values(ENTRIES).map((path) => join(root, path)),
    include: [],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  runTool("tsc", ["-p", folder]);
}

/**
 * Adds a module's declarations and those that they import, under names that Node would resolve.
 * @param {string} folder
 * @param {string} module
 * @param {Map<string, string>} files
 */
function collect(folder, module, files) {
  const path = `types/${module}.d.ts`;
  if (files.has(path)) return;
  const text = readFileSync(join(folder, `${module}.d.ts`), "utf8");
  files.set(path, text.replace(RELATIVE_IMPORT, '$1$2.js"'));
  for (const [, , imported = ""] of text.matchAll(RELATIVE_IMPORT)) {
    collect(folder, join(dirname(module), imported), files);
  }
}
