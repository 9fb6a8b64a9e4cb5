import { join } from "node:path";
import { ensureChromium, ensureOtherBrowsers } from "./browsers.mjs";
import { writeCatalogueIndex } from "./catalogues.mjs";
import { ensureRustLinters, WASM } from "./rust.mjs";
import { filesIn, root, run, runTool } from "./system.mjs";
import { MODULES } from "./wasm.mjs";

/** The suites, in the order they run. */
export const SUITES = {
  rust: () => run("cargo", ["test", "--locked", "-p", "hansu", "-p", "hansu-train"]),
  node: () => nodeTests("node"),
  browser: () => {
    ensureChromium();
    ensureOtherBrowsers();
    nodeTests("browser");
  },
  package: () => {
    ensureChromium();
    nodeTests("package");
  },
};

/** Checks formatting, lints and types. It needs www/generated. */
export function lint() {
  ensureRustLinters();
  run("cargo", ["fmt", "--all", "--check"]);
  // rustfmt does not find the modules that a macro declares.
  const variants = filesIn(join(root, "src")).filter((file) => file.includes("variants/"));
  run("rustfmt", ["--check", "--edition=2024", ...variants.map((file) => join("src", file))]);
  // With every feature on, so that `dead_code` is checked and the fuzzer is compiled.
  clippy(["--workspace", "--all-targets", "--all-features"]);
  clippy(["--no-default-features"]);
  clippy(["--target", WASM]);
  for (const { features, simd } of Object.values(MODULES)) {
    // As a flag of this crate alone, it does not have the dependencies checked again.
    const flags = simd ? ["-Ctarget-feature=+simd128"] : [];
    clippy(["--target", WASM, "--no-default-features", "--features", features], flags);
  }
  runTool("biome", ["ci", "--error-on-warnings", "--colors=off"]);
  writeCatalogueIndex();
  runTool("tsc", []);
  for (const folder of ["www", "tools"]) {
    const projects = filesIn(join(root, folder)).filter((file) => file.endsWith("tsconfig.json"));
    for (const project of projects) runTool("tsc", ["-p", join(folder, project)]);
  }
}

/**
 * @param {string[]} args
 * @param {string[]} [compilerFlags]
 */
function clippy(args, compilerFlags = []) {
  run("cargo", ["clippy", "--locked", ...args, "--", "-D", "warnings", ...compilerFlags]);
}

/** @param {string} suite */
function nodeTests(suite) {
  const folder = join("tests", suite);
  const files = filesIn(join(root, folder)).filter((file) => file.endsWith(".test.js"));
  const flags = ["--test", "--test-reporter=spec", "--test-concurrency=2"];
  run(process.execPath, [...flags, ...files.map((file) => join(folder, file))]);
}
