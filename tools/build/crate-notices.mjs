import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM } from "./rust.mjs";
import { BuildError, GENERATED, output, write } from "./system.mjs";

export const CRATE_NOTICES = join(GENERATED, "crate-notices.txt");

/** @typedef {{ name: string, version: string, license: string, manifest_path: string }} Crate */

/** Writes the licences of the crates that are compiled into the wasm. Each text stands once. */
export function writeCrateNotices() {
  /** @type {Map<string, string[]>} */
  const cratesByText = new Map();
  for (const crate of linkedCrates()) {
    for (const text of licenceTexts(crate)) {
      cratesByText.set(text, [...(cratesByText.get(text) ?? []), crate.name]);
    }
  }
  const notices = [...cratesByText].map(
    ([text, names]) => `== In the wasm: ${names.join(", ")}\n\n${text}\n`,
  );
  write(CRATE_NOTICES, notices.join("\n"));
}

/** @returns {Crate[]} */
function linkedCrates() {
  const tree = cargo(["tree", "--target", WASM, "--edges=normal,no-proc-macro", "--prefix=none"]);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(
    cargo(["metadata", "--format-version=1", "--filter-platform", WASM]),
  );
  return packages.filter(
    ({ name, version }) => name !== "hansu" && linked.has(`${name} v${version}`),
  );
}

/** @param {string[]} args */
function cargo(args) {
  const text = output("cargo", [...args, "--locked", "--all-features"]);
  if (text === undefined) throw new BuildError(`cargo ${args[0]} failed`);
  return text;
}

/**
 * Of a choice between licences, the MIT licence is taken.
 * @param {Crate} crate
 */
function licenceTexts({ manifest_path, license }) {
  const folder = dirname(manifest_path);
  const all = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const offersMit = all.some((file) => /mit/i.test(file));
  const files = all.filter((file) => !(offersMit && /apache|zlib/i.test(file)));
  if (files.length === 0) return [`Licence: ${license}`];
  return files.map((file) => readFileSync(join(folder, file), "utf8").trim());
}
