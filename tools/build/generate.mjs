// Writes the modules in www/generated that follow from the wasm, the weights and the catalogues.
// They are plain TypeScript and JSON, so a bundler needs no plugin for them.
import { existsSync, readFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { script } from "./bundle.mjs";
import { LOCALES, languageTags, readCatalogue, termIn } from "./locales.mjs";
import { writePacked } from "./pack.mjs";
import { BuildError, filesIn, GENERATED, root, write } from "./system.mjs";
import { MODULES } from "./wasm.mjs";
import { readDeclarations } from "./wasm-types.mjs";

/** @typedef {import("../../www/generated/types.ts").VariantData} VariantData */

/** It needs the wasm. */
export async function generate() {
  const variants = await askForVariants();
  writeVariants(variants);
  writeTypes(variants);
  writeCatalogues();
  writeDrawings(variants);
  await writeWeights(variants);
  writePuzzleLoaders(variants);
  await writeWorker(GENERATED);
}

/** @returns {Promise<VariantData[]>} */
async function askForVariants() {
  const { instantiate } = await import(pathToFileURL(join(GENERATED, "search.js")).href);
  const module = new WebAssembly.Module(readFileSync(join(GENERATED, "search.bin")));
  return instantiate(module).variants();
}

/**
 * With this file, importing `variants` needs neither the wasm nor a catalogue.
 * @param {VariantData[]} variants
 */
function writeVariants(variants) {
  const named = variants.map((variant) => {
    const names = languageTags().map((tag) => [tag, termIn(tag, `variant-${variant.id}`)]);
    return {
      ...variant,
      board: { ...variant.board, squares: byField(variant.board.squares) },
      name: termIn("en", `variant-${variant.id}`),
      names: Object.fromEntries(names),
    };
  });
  write(join(GENERATED, "variants.json"), JSON.stringify(named));
}

/**
 * A list of each field's values, which compresses far better than a list of objects. Null stands for
 * a field that an object lacks.
 * @param {readonly object[]} objects
 */
function byField(objects) {
  const fields = [...new Set(objects.flatMap(Object.keys))];
  const valuesOf = (/** @type {string} */ field) => objects.map((one) => Reflect.get(one, field));
  return Object.fromEntries(fields.map((field) => [field, valuesOf(field)]));
}

/**
 * Writes the types that the modules share, and each module's declarations in terms of them.
 * @param {VariantData[]} variants
 */
function writeTypes(variants) {
  /** @type {Map<string, string>} */
  const all = new Map();
  for (const name of Object.keys(MODULES)) {
    const raw = readFileSync(join(GENERATED, `${name}.bindgen.txt`), "utf8");
    const { types, functions } = readDeclarations(raw);
    for (const [type, declaration] of types) all.set(type, declaration);
    const imports = `import type { ${[...types.keys()].sort().join(", ")} } from "./types.ts";`;
    write(join(GENERATED, `${name}.exports.d.ts`), `${[imports, ...functions].join("\n")}\n`);
  }
  for (const [type, declaration] of Object.entries(derivedTypes(variants)))
    all.set(type, declaration);
  const declarations = [...all.keys()].sort().map((type) => all.get(type));
  write(join(GENERATED, "types.ts"), `${declarations.join("\n\n")}\n`);
}

/**
 * The types that follow from the list of variants and from the folders of locales/.
 * @param {VariantData[]} variants
 */
function derivedTypes(variants) {
  /** @param {string[]} values */
  const union = (values) => values.map((value) => JSON.stringify(value)).join(" | ");
  /** @param {(variant: VariantData) => boolean} fits */
  const idsWhere = (fits) => union(variants.filter(fits).map(({ id }) => id));
  const families = [...new Set(variants.map(({ family }) => family))];
  const familyOptions = families.map((family) => `${pascalCase(family)}Options`).join(", ");
  const familyVariants = families.map((family) => {
    const type = `${pascalCase(family)}Variant`;
    return [type, `export type ${type} = ${idsWhere((variant) => variant.family === family)};`];
  });
  return {
    ...Object.fromEntries(familyVariants),
    PuzzleVariant: `export type PuzzleVariant = ${idsWhere((variant) => variant.hasPuzzles)};`,
    Lang: `export type Lang = ${union(languageTags())};`,
    LanguageTag: `/** A language, with or without a region: \`ko\`, \`ko-KR\`, or one from \`addLanguage\`. */
export type LanguageTag = Lang | (string & {});`,
    RuleOptions: `/** Rule options. Each variant takes only its own, and \`game.rules\` has those filled in. */
export interface RuleOptions extends ${familyOptions} {}`,
  };
}

/** @param {string} name */
function pascalCase(name) {
  return name.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
}

/** For each file in locales/en, writes its text in every language, without the comments. */
function writeCatalogues() {
  for (const file of filesIn(join(LOCALES, "en"))) {
    const textOf = (/** @type {string} */ tag) => readCatalogue(tag, file).replace(/^#.*\n/gm, "");
    const texts = languageTags().map((tag) => [tag, textOf(tag)]);
    const path = join(GENERATED, `catalogues/${basename(file, ".ftl")}.json`);
    write(path, JSON.stringify(Object.fromEntries(texts)));
  }
}

/**
 * Lists each family's drawing for the element, which must not import the page's list of families.
 * @param {VariantData[]} variants
 */
function writeDrawings(variants) {
  const families = [...new Set(variants.map(({ family }) => family))];
  const imports = families.map((family) => {
    const path = `games/${family}/drawing/index.ts`;
    required(`www/${path}`);
    return `import { DRAWING as ${pascalCase(family)} } from "../${path}";\n`;
  });
  const entries = families.map((family) => `"${family}": ${pascalCase(family)}`);
  const list = `export const DRAWINGS = { ${entries.join(", ")} };\n`;
  write(join(GENERATED, "drawings.ts"), imports.join("") + list);
}

/** @param {VariantData[]} variants */
async function writeWeights(variants) {
  const names = variants.flatMap(({ network, endgame }) =>
    [network, endgame?.results, endgame?.distances].flatMap((name) => name ?? []),
  );
  const needed = [...new Set(names)].map((name) => required(`weights/${name}.bin`));
  const books = variants.map(({ id }) => join(root, `weights/${id}-book.txt`)).filter(existsSync);
  const files = [...needed, ...books];
  const nameOf = (/** @type {string} */ file) => parse(file).name;
  for (const file of files)
    await writePacked(file, join(GENERATED, `weights/${nameOf(file)}.json`));
  writeLoaders("weights.ts", files.map(nameOf), "./weights");
}

/** @param {VariantData[]} variants */
function writePuzzleLoaders(variants) {
  const ids = variants.filter(({ hasPuzzles }) => hasPuzzles).map(({ id }) => id);
  for (const id of ids) required(`www/puzzles/${id}.json`);
  writeLoaders("puzzles.ts", ids, "../puzzles");
}

/**
 * Writes a module with a literal `import()` of each JSON file, which any bundler can follow.
 * @type {(file: string, names: string[], folder: string) => void}
 */
function writeLoaders(file, names, folder) {
  const loaders = names.map((name) => `  "${name}": () => import("${folder}/${name}.json"),\n`);
  write(join(GENERATED, file), `export default {\n${loaders.join("")}};\n`);
}

/**
 * The full path of a file that a variant's definition asks for.
 * @param {string} file
 */
function required(file) {
  if (!existsSync(join(root, file)))
    throw new BuildError(`a variant needs ${file}, which is missing`);
  return join(root, file);
}

/**
 * Writes the text of the search worker's script, and the packed search module in two halves.
 * Whole, it would be a chunk that users' bundlers warn of.
 * @param {string} folder
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function writeWorker(folder, options) {
  const source = await script(join(root, "www/lib/search/worker.ts"), options);
  write(join(folder, "search.worker.json"), JSON.stringify(source));
  const packed = JSON.parse(readFileSync(join(folder, "search.packed.json"), "utf8"));
  const middle = Math.floor(packed.length / 2);
  write(join(folder, "search.first-half.json"), JSON.stringify(packed.slice(0, middle)));
  write(join(folder, "search.second-half.json"), JSON.stringify(packed.slice(middle)));
}
