import { existsSync } from "node:fs";
import { join } from "node:path";
import { benchCommand } from "../bench/main.mjs";
import { coachCommand } from "../coach/main.mjs";
import { matchCommand } from "../match/main.mjs";
import { API_REPORT, apiReport } from "./api-report.mjs";
import { lint, SUITES } from "./checks.mjs";
import { CRATE_REPORT, crateReport } from "./crate-report.mjs";
import { generate } from "./generate.mjs";
import { buildLibrary } from "./library.mjs";
import { ensureRust, targetFolder } from "./rust.mjs";
import { buildSite } from "./site.mjs";
import { serveSite } from "./static-server.mjs";
import { BuildError, main, root, run, write } from "./system.mjs";
import { buildTypes } from "./types.mjs";
import { buildWasm } from "./wasm.mjs";

const DEFAULT_PORT = 8080;

/** @type {Record<string, { about: string, run: (args: string[]) => unknown }>} */
const COMMANDS = {
  build: { about: "Build everything into dist/ (the default)", run: build },
  dev: {
    about: "Build quickly: no wasm-opt and no type declarations",
    run: async () => {
      await wasm({ optimise: false });
      await bundles();
    },
  },
  js: { about: "Bundle again, with the wasm of the last build", run: bundles },
  serve: { about: "Build, then serve the page: serve [PORT]", run: serve },
  test: { about: `Build, then test: test [${Object.keys(SUITES).join("] [")}]`, run: test },
  lint: {
    about: "Check formatting, lints and types",
    run: async () => {
      await wasm({ optimise: false });
      await generate();
      lint();
    },
  },
  api: {
    about: "Build, then update the reports of the package's and the crate's public surface",
    run: async () => {
      await build();
      write(API_REPORT, await apiReport());
      write(CRATE_REPORT, crateReport());
    },
  },
  bench: {
    about: "Build, then measure speed beside other engines: bench --help",
    run: (args) => withLibrary(benchCommand(args)),
  },
  match: {
    about: "Build, then play a match: match --help",
    run: (args) => withLibrary(matchCommand(args)),
  },
  coach: {
    about: "Build, then measure how often the coach gives a reason: coach --help",
    run: (args) => withLibrary(coachCommand(args)),
  },
  train: {
    about: "Train an evaluation network: train --help",
    run: (args) => rustTool("hansu-train", args),
  },
  tables: {
    about: "Make an endgame table or an opening book: tables --help",
    run: (args) => rustTool("hansu-tables", args),
  },
  puzzles: {
    about: "Mine self-play games for puzzles: puzzles --help",
    run: (args) => rustTool("hansu-puzzles", args),
  },
  help: { about: "Show this list", run: () => console.log(usage()) },
};

await main(() => {
  const [name = "build", ...args] = process.argv.slice(2);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name === "--help" || name === "-h") return console.log(usage());
  if (!command) throw new BuildError(`there is no command "${name}"\n${usage()}`);
  return command.run(args);
});

function usage() {
  const lines = Object.entries(COMMANDS).map(([name, { about }]) => `  ${name.padEnd(8)}${about}`);
  return ["Usage: ./build.sh [COMMAND]", ...lines].join("\n");
}

/** @param {{ optimise: boolean }} options */
function wasm(options) {
  ensureRust();
  return buildWasm(options);
}

/**
 * Runs a crate in tools/, compiled for this very processor.
 * @param {string} crate
 * @param {string[]} args
 */
function rustTool(crate, args) {
  ensureRust();
  const folder = ["--target-dir", join(targetFolder(), "train")];
  const cargo = ["run", "--locked", "--release", "-p", crate, ...folder];
  run("cargo", [...cargo, "--", ...args], { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-cpu=native" });
}

async function bundles() {
  if (!existsSync(join(root, "www/generated"))) {
    await wasm({ optimise: false });
  }
  await generate();
  await buildLibrary();
  buildSite();
}

async function build() {
  await wasm({ optimise: true });
  await bundles();
  buildTypes();
}

/** @param {() => unknown} work */
async function withLibrary(work) {
  await wasm({ optimise: true });
  await generate();
  await buildLibrary();
  await work();
}

/** @param {string[]} names */
async function test(names) {
  const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new BuildError(`there is no suite "${unknown}"\n${usage()}`);
  await build();
  for (const [name, suite] of Object.entries(SUITES)) {
    if (names.length === 0 || names.includes(name)) suite();
  }
}

/** @param {string[]} args */
async function serve([asked = process.env.PORT]) {
  const port = Number(asked ?? DEFAULT_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new BuildError(`"${asked}" is not a port number`);
  }
  await build();
  const site = join(root, "dist/site");
  const { url } = await serveSite(site, port).catch((error) => {
    if (asked === undefined) return serveSite(site);
    throw new BuildError(`cannot serve on port ${port}: ${error.message}`);
  });
  console.log(`Hansu is at ${url} (Ctrl+C stops it)`);
}
