import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { hansu } from "../support/cli.js";
import { only } from "../support/records.js";

const GIB = fileURLToPath(new URL("../data/records/version-1.gib", import.meta.url));

test("good games go to standard output, and problems with their lines to standard error", () => {
  const input = '[GameType "25"]]\n1. cd4 fe5 2. d:f6 *\n\n[GameType "20"]\n1. 32-29 *\n';
  const args = ["convert", "-", "--to", "pdn", "--captures", "x"];
  const { status, stdout, stderr } = hansu(args, { input });
  assert.equal(stdout, '[Result "*"]\n[GameType "25"]\n\n1. c3-d4 f6-e5 2. d4xf6 *\n');
  assert.match(stderr, /^-:1:16: warning in game 1: .*\n-:5:4: error in game 2: move 1, 32-29: /);
  assert.equal(status, 1);
});

test("it reads a file, and takes encodings for both ends", () => {
  const { status, stdout } = hansu(["convert", GIB, "--to", "json"]);
  assert.deepEqual([status, JSON.parse(stdout).games.length], [0, 3]);
  const input = Buffer.from('[White "\xb1\xe8"] 1. Hc3', "latin1");
  const args = "convert - --to gib --variant janggi --encoding cp949 --to-encoding cp949";
  const old = hansu(args.split(" "), { input, encoding: "buffer" }).stdout;
  assert.ok(old.includes(Buffer.from('"\xb1\xe8"]\r\n', "latin1")));
  assert.equal(only(old).tags.초대국자, "김");
});

test("what it cannot do is named, and nothing is written", () => {
  for (const [args, status, message] of [
    [[GIB], 2, /--to/],
    [[GIB, "--to", "docx"], 1, /pdn, gib, pgn, json, not "docx"/],
    [[GIB, "--to", "pdn"], 1, /cannot hold a game of janggi/],
    [["missing.pdn", "--to", "pdn"], 1, /missing\.pdn cannot be read/],
  ]) {
    const run = hansu(["convert", ...args]);
    assert.deepEqual([run.status, run.stdout], [status, ""]);
    assert.match(run.stderr, message);
  }
});
