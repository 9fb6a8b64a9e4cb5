import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { targetFolder } from "../../tools/build/rust.mjs";
import { MODULES } from "../../tools/build/wasm.mjs";
import { folderWith, pack, project, root, runModule, succeed } from "../support/project.js";

const FIRST_USE = `
  import { Game } from "hansu";
  import "hansu/board";
  const game = new Game("janggi");
  const { move } = await game.suggest({ nodes: 2000 });
  console.log(game.legalMoves().length, game.validate(move).legal);`;

test("the tarball holds the library and nothing else", async () => {
  const { files } = await pack();
  const expected =
    /^(LICENSE|README.*\.md|package\.json|dist\/(NOTICES\.txt|cli\.js|(index|board|svg)\.(js|d\.ts)|chunks\/.*\.js|types\/.*\.d\.ts))$/;
  assert.deepEqual(
    files.filter((file) => !expected.test(file)),
    [],
  );
  for (const file of ["LICENSE", "dist/NOTICES.txt", "dist/index.js", "dist/board.d.ts"])
    assert.ok(files.includes(file), file);
});

test("the wasm names no folder of the machine that built it", () => {
  for (const name of Object.keys(MODULES)) {
    const wasm = readFileSync(join(root, `www/generated/${name}.bin`));
    for (const folder of [root, join(homedir(), ".")])
      assert.ok(!wasm.includes(`${folder.replace(/\/$/, "")}/`), folder);
  }
});

test("from the tarball, a script gets moves and a suggestion, and Node exits by itself", async () => {
  const folder = await project({});
  assert.equal(await runModule(folder, FIRST_USE), "32 true");
  const installed = readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(installed, ["hansu"]);
});

test("it installs from a git repository, which has no build in it", async () => {
  const listed = await succeed(
    root,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  const sources = listed.split("\0").filter((file) => file && existsSync(join(root, file)));
  const repository = folderWith(
    Object.fromEntries(sources.map((file) => [file, readFileSync(join(root, file))])),
  );
  const git = (...args) =>
    succeed(
      repository,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.invalid",
      ...args,
    );
  await git("init", "-q");
  await git("add", ".");
  await git("commit", "-q", "--no-gpg-sign", "--no-verify", "-m", "Sources");

  // The dependencies need not be compiled again.
  process.env.CARGO_TARGET_DIR = targetFolder();
  const folder = await project({}, `git+${pathToFileURL(repository)}`);
  assert.equal(await runModule(folder, FIRST_USE), "32 true");
  assert.ok(existsSync(join(folder, "node_modules/hansu/dist/index.d.ts")));
});
