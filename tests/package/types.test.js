import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { API_REPORT, apiReport } from "../../tools/build/api-report.mjs";
import { pack, project, root, succeed, tool } from "../support/project.js";

const STRICT = ["--noEmit", "--strict", "--exactOptionalPropertyTypes", "--target", "es2022"];

let tarball;
let folder;
before(async () => {
  ({ tarball } = await pack());
  const files = {
    "user.ts": readFileSync(join(root, "tests/data/package/user.ts")),
    "bot.ts": 'import { Game } from "hansu"; await new Game("english").suggest({ timeMs: 9 });',
  };
  folder = await project(files, tarball);
});

test("publint has nothing to say", () =>
  succeed(root, tool("publint"), "run", tarball, "--strict"));

test("the types resolve wherever ES modules do", () =>
  succeed(root, tool("attw"), tarball, "--profile", "esm-only"));

for (const module of ["nodenext", "preserve"]) {
  test(`a strict TypeScript user gets unions, with module ${module}`, () =>
    succeed(folder, tool("tsc"), ...STRICT, "--module", module, "user.ts"));
}

test("the library's types need no DOM", () => {
  const node = [
    "--lib",
    "es2022",
    "--types",
    "node",
    "--typeRoots",
    join(root, "node_modules/@types"),
  ];
  return succeed(folder, tool("tsc"), ...STRICT, ...node, "--module", "nodenext", "bot.ts");
});

test("the API report is up to date; if the change is meant, run ./build.sh api", async () => {
  assert.equal(await apiReport(), readFileSync(API_REPORT, "utf8"));
});
