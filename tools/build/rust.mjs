import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { BuildError, onPath, output, run, userCache } from "./system.mjs";

export const WASM = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const condaPrefix = join(userCache, `rust-${CONDA_RUST}`);

/** Puts a Rust that can build for wasm first on the PATH, installing the target if it must. */
export function ensureRust() {
  if (hasWasmTarget("rustc")) return;
  const condaRustc = join(condaPrefix, "bin/rustc");
  if (!hasWasmTarget(condaRustc)) {
    if (onPath("rustup")) {
      console.error(`Adding Rust's ${WASM} target`);
      output("rustup", ["target", "add", WASM]);
      if (hasWasmTarget("rustc")) return;
    }
    if (!onPath("micromamba")) {
      throw new BuildError(
        `Hansu needs Rust with the ${WASM} target. Install Rust from https://rustup.rs, ` +
          `then run: rustup target add ${WASM}`,
      );
    }
    console.error(`Installing Rust ${CONDA_RUST} with that target from conda-forge`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM}=${CONDA_RUST}`];
    run("micromamba", ["create", "-q", "-y", "-p", condaPrefix, "-c", "conda-forge", ...packages]);
  }
  process.env.PATH = join(condaPrefix, "bin") + delimiter + process.env.PATH;
}

/** Adds rustfmt and Clippy, which a minimal rustup profile lacks. */
export function ensureRustLinters() {
  if (output("cargo", ["fmt", "--version"]) && output("cargo", ["clippy", "--version"])) return;
  if (!onPath("rustup")) throw new BuildError("Linting needs rustfmt and Clippy: install them");
  run("rustup", ["component", "add", "rustfmt", "clippy"]);
}

/** The folder that Cargo builds into. */
export function targetFolder() {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version", "1"]);
  if (!metadata) throw new BuildError("Cargo cannot read Cargo.toml: run `cargo check` to see why");
  return /** @type {string} */ (JSON.parse(metadata).target_directory);
}

/** @param {string} rustc */
function hasWasmTarget(rustc) {
  const folder = output(rustc, ["--print", "target-libdir", "--target", WASM]);
  return folder !== undefined && existsSync(folder);
}
