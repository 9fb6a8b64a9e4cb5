import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, variants } from "../../dist/index.js";

const cases = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));
const ids = (moves) => moves.map((move) => move.id);
const answer = ({ nodes, score, line }) => ({ nodes, score, line: ids(line) });

test("the wasm, on SIMD, gives the answers of the native scalar code", async () => {
  for (const { variant, moves, ...expected } of cases("search-fingerprints")) {
    const game = new Game(variant);
    for (const move of moves) game.play(move);
    assert.deepEqual(answer(await game.suggest({ depth: 9 })), expected, variant);
  }
});

test("a search by nodes does not depend on what was searched before", async () => {
  const game = new Game("english", { fen: "B:W18,22,K3,K7:B5,12,K30,K32" });
  const first = await game.suggest({ nodes: 50_000 });
  await game.suggest({ timeMs: 30 });
  const ending = await new Game("english", { fen: "B:WK32:BK1,K5" }).suggest({ nodes: 1000 });
  assert.equal(ending.mate, 16);
  assert.deepEqual(answer(await game.suggest({ nodes: 50_000 })), answer(first));
  assert.ok(first.nodes <= 50_000);
});

test("every variant suggests a legal line at every level", async () => {
  for (const { id } of variants) {
    for (let level = 1; level <= 10; level++) {
      const game = new Game(id);
      const { move, line, lines } = await game.suggest({ level, nodes: 3000, lines: 2 });
      assert.deepEqual([lines.length, lines[0].move, line[0]], [2, move, move]);
      for (const next of line) assert.deepEqual(game.play(next), next);
    }
  }
});

test("progress comes after each depth, for the position that was asked about", async () => {
  const game = new Game("janggi");
  const depths = [];
  const pending = game.suggest({ depth: 5, onProgress: ({ depth }) => depths.push(depth) });
  game.play("a4b4");
  assert.equal((await pending).move.side, "cho");
  assert.deepEqual(depths, [1, 2, 3, 4, 5]);
});

test("with no time at all there is still a move", async () => {
  const game = new Game("international");
  assert.ok(game.validate((await game.suggest({ timeMs: 0 })).move).legal);
});

test("a bad limit is refused by name", async () => {
  const game = new Game("english");
  const bad = [
    { timeMs: -1 },
    { timeMs: Number.NaN },
    { nodes: 1.5 },
    { depth: "3" },
    { level: 11 },
  ];
  for (const options of [...bad, { lines: 0 }, { time: 5 }, { signal: {} }, { onProgress: 1 }]) {
    const message = new RegExp(Object.keys(options)[0]);
    await assert.rejects(game.suggest(options), { code: "bad-option", message });
  }
  game.resign("black");
  await assert.rejects(game.suggest(), { code: "game-over" });
});
