import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CRATE_REPORT, crateReport } from "../../tools/build/crate-report.mjs";
import { root, succeed } from "../support/project.js";

const PACKAGE = ["package", "--locked", "--allow-dirty", "-p", "hansu"];

test("the crate packages, and builds from its package alone", () =>
  succeed(root, "cargo", ...PACKAGE));

test("the crate's package has its licence and a native example, and none of the web's files", async () => {
  const files = (await succeed(root, "cargo", ...PACKAGE, "--list")).split("\n");
  assert.ok(files.includes("LICENSE"));
  assert.ok(files.some((file) => /^examples\/.*\.rs$/.test(file)));
  assert.deepEqual(
    files.filter((file) => /\.(m?js|tsx?)$/.test(file)),
    [],
  );
});

test("natively, the crate needs nothing of wasm", async () => {
  const tree = await succeed(root, "cargo", "tree", "--locked", "-p", "hansu", "-e", "normal");
  assert.doesNotMatch(tree, /wasm-bindgen|js-sys|web-sys/);
});

test("the crate's API report is up to date; if the change is meant, run ./build.sh api", () => {
  assert.equal(crateReport(), readFileSync(CRATE_REPORT, "utf8"));
});
