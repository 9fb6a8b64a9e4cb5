import { copyFileSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { cached } from "./cache.mjs";
import { targetFolder, WASM } from "./rust.mjs";
import { digest, filesIn, output, root, run, runTool, write } from "./system.mjs";

/** The two modules that the one crate makes. */
export const MODULES = {
  rules: { features: "records", simd: false },
  search: { features: "search", simd: true },
};

const WASM_FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/**
 * Writes each module to www/generated as NAME.bin, with its bindings in NAME.js and NAME.d.ts.
 * @param {{ optimise: boolean }} options
 */
export function buildWasm({ optimise }) {
  for (const [name, module] of Object.entries(MODULES)) {
    buildModule(name, module, { optimise, into: join(root, "www/generated") });
  }
}

/**
 * @param {string} name
 * @param {{ features: string, simd: boolean }} module
 * @param {{ optimise: boolean, into: string }} options
 */
export function buildModule(name, module, { optimise, into }) {
  const sources = ["Cargo.toml", "Cargo.lock", "tools/build/wasm.mjs", ...filesUnder("src")];
  const tools = [output("rustc", ["-V"]) ?? "", bindgenKey()];
  const key = digest([JSON.stringify(module), ...tools, ...contents(sources)]);
  const folder = cached(`wasm-${name}`, key, (draft) => compile(name, module, draft));
  const plain = join(folder, `${name}_bg.wasm`);
  const generated = join(into, name);
  write(`${generated}.bin`, readFileSync(optimise ? optimised(plain, module) : plain));
  write(`${generated}.js`, bindings(name, readFileSync(join(folder, `${name}_bg.js`), "utf8")));
  write(`${generated}.exports.d.ts`, readFileSync(join(folder, `${name}.d.ts`)));
  write(`${generated}.d.ts`, declarations(name));
}

/**
 * @param {string} name
 * @param {{ features: string, simd: boolean }} module
 * @param {string} folder
 */
function compile(name, { features, simd }, folder) {
  const tool = bindgen();
  const profile = `wasm-${name}`;
  // Panic messages hold file names, and those must not tell whose machine made the build.
  const flags = [
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=/cargo`,
    `--remap-path-prefix=${output("rustc", ["--print", "sysroot"])}=/rust`,
    `--remap-path-prefix=${root}=`,
    ...(simd ? ["-Ctarget-feature=+simd128"] : []),
  ];
  const what = ["--lib", "--no-default-features", "--features", features];
  run("cargo", ["build", "--locked", "--target", WASM, "--profile", profile, ...what], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  run(tool, [join(targetFolder(), WASM, profile, "hansu.wasm"), folder, name]);
}

/**
 * @param {string} input
 * @param {{ simd: boolean }} module
 */
function optimised(input, { simd }) {
  const features = [...WASM_FEATURES, ...(simd ? ["simd"] : [])];
  const flags = ["-O3", "--strip-debug", ...features.map((name) => `--enable-${name}`)];
  const key = digest([
    readFileSync(input),
    ...flags,
    ...contents(["node_modules/binaryen/package.json"]),
  ]);
  const folder = cached("wasm-opt", key, (draft) => {
    console.error("Optimising the wasm");
    runTool("wasm-opt", [input, "-o", join(draft, "module.wasm"), ...flags]);
  });
  return join(folder, "module.wasm");
}

/** The path of the bindings tool. */
function bindgen() {
  const folder = cached("bindgen", bindgenKey(), (draft) => {
    run("cargo", ["build", "--locked", "-p", "hansu-bindgen"]);
    copyFileSync(join(targetFolder(), "debug/hansu-bindgen"), join(draft, "hansu-bindgen"));
  });
  return join(folder, "hansu-bindgen");
}

function bindgenKey() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen-cli-support"\s+version = "(.*)"/.exec(lock)?.[1];
  return digest([
    `${version} ${process.platform} ${process.arch}`,
    ...contents(filesUnder("tools/bindgen")),
  ]);
}

/**
 * wasm-bindgen keeps one instance in module variables. Inside a function, its code costs nothing
 * until it is used, and a module that has trapped can be started afresh.
 * @param {string} name
 * @param {string} glue
 */
function bindings(name, glue) {
  const { code } = transformSync(glue, { format: "iife", globalName: "glue" });
  return `export function instantiate(module) {
${code}
  const { exports } = new WebAssembly.Instance(module, { "./${name}_bg.js": glue });
  glue.__wbg_set_wasm(exports);
  exports.__wbindgen_start?.();
  const named = Object.entries(glue).filter(([name]) => !name.startsWith("__"));
  return Object.fromEntries([...named, ["memory", exports.memory]]);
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

/** @param {string} folder */
function filesUnder(folder) {
  return filesIn(join(root, folder)).map((file) => join(folder, file));
}

/** @param {string[]} files */
function contents(files) {
  return files.flatMap((file) => [file, readFileSync(join(root, file))]);
}
