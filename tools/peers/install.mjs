// Other engines and clients serve only to measure and to test. They go into .cache when first wanted.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { aptInstall, BuildError, onPath, output, root, run, write } from "../build/system.mjs";

const FOLDER = join(root, ".cache/peers");
const NPM = {
  "fairy-stockfish-nnue.wasm": "1.1.12",
  ffish: "0.7.10",
  "node-uci": "1.3.4",
  "rapid-draughts": "1.0.6",
};
const PYPI = { "dame-rs": "0.2.0", pydraughts: "0.6.7", samuel: "0.1.9" };

/**
 * Installs an npm peer, and returns a `require` that finds it.
 * @param {keyof typeof NPM} name
 */
export function npmPeer(name) {
  const folder = join(FOLDER, `${name}-${NPM[name]}`);
  if (!existsSync(join(folder, "node_modules", name, "package.json"))) {
    write(join(folder, "package.json"), "{}");
    const flags = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"];
    run("npm", ["install", ...flags, `${name}@${NPM[name]}`]);
  }
  return createRequire(join(folder, "package.json"));
}

/**
 * Installs a PyPI peer, and returns the environment in which `python3` finds it.
 * @param {keyof typeof PYPI} name
 */
export function pythonPeer(name) {
  const tag = output("python3", ["-c", "import sys; print(sys.implementation.cache_tag)"]);
  if (!tag) throw new BuildError(`${name} needs python3, with pip`);
  const folder = join(FOLDER, `${name}-${PYPI[name]}-${tag}`);
  if (!existsSync(folder)) {
    run("python3", ["-m", "pip", "install", "-q", "--target", folder, `${name}==${PYPI[name]}`]);
  }
  return { PYTHONPATH: folder };
}

/** The command of Debian's Fairy-Stockfish, which is installed if we may. */
export function nativeFairy() {
  const find = () =>
    [onPath("fairy-stockfish"), "/usr/games/fairy-stockfish"].find(
      (path) => path && existsSync(path),
    );
  if (!find()) aptInstall("fairy-stockfish");
  const path = find();
  if (!path) throw new BuildError("Install Fairy-Stockfish: sudo apt-get install fairy-stockfish");
  return [path];
}

/** The command of Fairy-Stockfish as wasm. */
export function wasmFairy() {
  const name = "fairy-stockfish-nnue.wasm";
  const script = npmPeer(name).resolve(`${name}/uci.js`);
  // Its loader takes Node for a browser if there is a `fetch`.
  return [process.execPath, "--no-experimental-fetch", script];
}
