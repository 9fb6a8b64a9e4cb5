import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { writeCrateNotices } from "./crate-notices.mjs";
import { deflateQuickly, deflateThoroughly, deflateUtterly, writePacked } from "./pack.mjs";
import { targetFolder, WASM } from "./rust.mjs";
import { splitModule } from "./split.mjs";
import { GENERATED, output, remake, root, runAsync, toolPath, write } from "./system.mjs";

/**
 * @typedef {object} Module
 * @property {string} features Cargo's.
 * @property {boolean} simd
 * @property {string[]} rustFlags For the crate itself, and not for its dependencies.
 * @property {string[]} rounds wasm-opt's.
 * @property {import("./pack.mjs").Deflate} deflate How it is packed once it is optimised.
 * @property {string[]} deferred Exports whose code is left out of the download, for a patch to add.
 */

/** The second round is for size. */
const SMALL = ["--zero-filled-memory", "-O3", "-Os"];

/**
 * The modules that the one crate makes. Only `rules` is on every page.
 * @type {Record<"rules" | "encodings" | "search", Module>}
 */
export const MODULES = {
  rules: {
    features: "wasm,records",
    simd: false,
    // Even for size, LLVM copies into its callers any function marked `inline` up to a cost of 325.
    // At 90 it leaves out the push onto a list of moves, and perft loses a sixth.
    rustFlags: ["-Cllvm-args=-inlinehint-threshold=150"],
    // The lowest kilobyte is the far end of the stack. Leaving it out lets additions become offsets.
    rounds: ["--low-memory-unused", ...SMALL],
    deflate: deflateUtterly,
    // A board never calls these. www/lib/wasm.ts leaves them out of its type.
    deferred: ["read_link", "write_games", "write_link"],
  },
  encodings: {
    features: "wasm,encodings",
    simd: false,
    rustFlags: [],
    rounds: SMALL,
    deflate: deflateThoroughly,
    deferred: [],
  },
  search: {
    features: "wasm,engine",
    simd: true,
    rustFlags: [],
    rounds: ["-O3"],
    deflate: deflateThoroughly,
    deferred: [],
  },
};

const WASM_FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "sign-ext",
];

/**
 * Writes each module to www/generated: NAME.bin, the same packed in NAME.packed.json, and its
 * bindings in NAME.js and NAME.d.ts. `generate` completes those from NAME.bindgen.txt.
 * @param {{ optimise: boolean }} options
 */
export async function buildWasm({ optimise }) {
  // Side by side, because the longest steps of each use one core.
  const builds = Object.entries(MODULES).map(([name, module]) =>
    buildModule(name, module, { optimise, into: GENERATED }),
  );
  // Every build ends before a failure is reported, so that none is left running.
  await Promise.allSettled(builds);
  await Promise.all(builds);
  writeCrateNotices();
}

/**
 * @param {string} name
 * @param {Module} module
 * @param {{ optimise: boolean, into: string }} options
 */
export async function buildModule(name, module, { optimise, into }) {
  const folder = join(targetFolder(), "bindings", module.simd ? `${name}-simd` : name);
  const plain = await bind(await compile(name, module), folder, name);
  const generated = join(into, name);
  const wasm = readFileSync(optimise ? await optimised(plain, module) : plain);
  write(`${generated}.bin`, wasm);
  const deflate = optimise ? module.deflate : deflateQuickly;
  if (module.deferred.length > 0)
    await packInTwo(generated, folder, optimise ? module.deferred : [], deflate);
  else await writePacked(`${generated}.bin`, `${generated}.packed.json`, deflate);
  write(
    `${generated}.js`,
    bindings(name, readFileSync(join(folder, `${name}_bg.js`), "utf8"), wasm),
  );
  write(`${generated}.bindgen.txt`, readFileSync(join(folder, `${name}.d.ts`)));
  write(`${generated}.d.ts`, declarations(name));
}

/**
 * Packs a module without the code of some exports, and that code in NAME.patch.packed.json.
 * @param {string} generated
 * @param {string} folder
 * @param {string[]} deferred
 * @param {import("./pack.mjs").Deflate} deflate
 */
async function packInTwo(generated, folder, deferred, deflate) {
  const whole = readFileSync(`${generated}.bin`);
  const { reduced, patch } =
    deferred.length > 0
      ? splitModule(`${generated}.bin`, whole, deferred)
      : { reduced: whole, patch: new Uint8Array() };
  write(join(folder, "reduced.bin"), reduced);
  write(join(folder, "patch.bin"), patch);
  await writePacked(join(folder, "reduced.bin"), `${generated}.packed.json`, deflate);
  await writePacked(join(folder, "patch.bin"), `${generated}.patch.packed.json`, deflate);
}

/**
 * Returns the path of the module as Cargo leaves it.
 * @param {string} name
 * @param {Module} module
 */
async function compile(name, { features, simd, rustFlags }) {
  const profile = `wasm-${name}`;
  // Panic messages hold file names, and those must not tell whose machine made the build.
  const flags = [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=/cargo`,
    `--remap-path-prefix=${output("rustc", ["--print", "sysroot"])}=/rust`,
    `--remap-path-prefix=${targetFolder()}=/target`,
    // tools/bindgen says why.
    "-Ctarget-feature=-reference-types",
    ...(simd ? ["-Ctarget-feature=+simd128"] : []),
  ];
  // Cargo optimises at link time only if no rlib is built as well.
  const what = ["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", features];
  const cargo = ["rustc", "--locked", "--target", WASM, "--profile", profile, ...what];
  await runAsync("cargo", [...cargo, "--", ...rustFlags], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  return join(targetFolder(), WASM, profile, "hansu.wasm");
}

/**
 * Runs wasm-bindgen, and returns the path of the module that it writes beside the bindings.
 * @param {string} input
 * @param {string} folder
 * @param {string} name
 */
async function bind(input, folder, name) {
  const bound = join(folder, `${name}_bg.wasm`);
  const tool = ["run", "--locked", "--quiet", "-p", "hansu-bindgen", "--"];
  await remake(
    bound,
    [input, join(root, "Cargo.lock"), join(root, "tools/bindgen/src/main.rs")],
    () => runAsync("cargo", [...tool, input, folder, name]),
  );
  return bound;
}

/**
 * Runs wasm-opt, and returns the path of its output.
 * @param {string} input
 * @param {Module} module
 */
async function optimised(input, { simd, rounds }) {
  const features = [...WASM_FEATURES, ...(simd ? ["simd"] : [])];
  // The copies of one generic function compress far better side by side, and when each stays whole.
  const forDownload = ["--reorder-functions-by-name", "--one-caller-inline-max-function-size=20"];
  const passes = [...forDownload, ...rounds, "--strip-debug", "--strip-target-features"];
  const flags = [...passes, ...features.map((name) => `--enable-${name}`)];
  const result = input.replace(/_bg\.wasm$/, "_optimised.wasm");
  const settings = ["tools/build/wasm.mjs", "node_modules/binaryen/package.json"];
  await remake(result, [input, ...settings.map((file) => join(root, file))], () => {
    console.error("Optimising the wasm");
    return runAsync(toolPath("wasm-opt"), [input, "-o", result, ...flags]);
  });
  return result;
}

/**
 * wasm-bindgen keeps one instance in module variables. Inside a function, its code costs nothing
 * until it is used, and a module that has trapped can be started afresh. The imports are listed in
 * the module's order, so that their long names can be minified away.
 * @param {string} name
 * @param {string} glue
 * @param {Uint8Array<ArrayBuffer>} wasm
 */
function bindings(name, glue, wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const exported = glue.match(/(?<=^export function )(?!__)\w+/gm) ?? [];
  return `export function instantiate(module) {
${glue.replace(/^export /gm, "")}
  const inOrder = [${imports.join(", ")}];
  const imports = WebAssembly.Module.imports(module).map(({ name }, index) => [name, inOrder[index]]);
  const { exports } = new WebAssembly.Instance(module, { "./${name}_bg.js": Object.fromEntries(imports) });
  __wbg_set_wasm(exports);
  exports.__wbindgen_start?.();
  return { ${exported.join(", ")}, memory: exports.memory };
}
`;
}

/** @param {string} name */
function declarations(name) {
  return `import type * as bound from "./${name}.exports.js";
export type Exports = typeof bound & { memory: WebAssembly.Memory };
export function instantiate(module: WebAssembly.Module): Exports;
`;
}
