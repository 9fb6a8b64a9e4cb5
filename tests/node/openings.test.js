import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, readFen, variants, writeFen } from "../../dist/index.js";
import { picker, randomMove } from "../../tools/peers/random.mjs";

function played(variant, moves, options) {
  const game = new Game(variant, options);
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

test("every line has its name, in the game's language", () => {
  const table = readFileSync(new URL("../data/openings.tsv", import.meta.url), "utf8");
  for (const row of table.trim().split("\n")) {
    const [variant, moves, english, korean] = row.split("\t");
    const game = played(variant, moves);
    assert.deepEqual(game.opening, { name: english });
    game.lang = "ko";
    assert.deepEqual(game.opening, { name: korean });
    assert.equal(game.at(0).opening, null);
  }
});

test("Janggi is named by its formations", () => {
  const setup = { cho: "left", han: "inner" };
  const game = played("janggi", "c1d3 e7d7 h1g3 b10c8 i4h4 h10g8 a4b4 c8e7", { setup, lang: "ko" });
  assert.equal(game.opening.name, "귀마 대 원앙마");
  assert.equal(game.at(1).opening.name, "초: 귀마");
  const mirror = played("janggi", "c1d3 g10f8", { setup: { cho: "left", han: "left" } });
  assert.equal(mirror.opening.name, "Gwima vs Gwima, Matsang");
});

test("two positions have the same hash just when they have the same key", () => {
  for (const { id } of variants) {
    const pick = picker(id);
    const game = new Game(id);
    const keys = new Map();
    for (let ply = 0; ply < 150 && !game.outcome; ply++) {
      game.play(randomMove(game, pick));
      const { hash, key, fen, rules } = game;
      assert.ok(Number.isInteger(hash) && hash >= 0 && hash < 2 ** 52);
      assert.equal(new Game(id, { fen, rules }).hash, hash, `${id} ${fen}`);
      assert.equal(keys.get(hash) ?? key, key);
      keys.set(hash, key);
    }
  }
});

test("a Frisian diagram keeps a king's steps for as long as the king stays", () => {
  const diagram = readFen("frisian", "W:W31,K46:B5,K16:+116+246");
  const without = (square) => ({
    ...diagram,
    pieces: diagram.pieces.filter((piece) => piece.square !== square),
  });
  assert.equal(writeFen("frisian", { ...diagram, turn: "black" }), "B:W31,K46:B5,K16:+116+246");
  assert.equal(writeFen("frisian", without("16")), "W:W31,K46:B5:+0+246");
  assert.equal(writeFen("frisian", { ...diagram, pieces: [] }), "W:W:B");
  assert.throws(() => writeFen("frisian", { ...diagram, kingSteps: "2" }), {
    code: "bad-position",
  });
  assert.equal("kingSteps" in readFen("frisian", "W:W31,K46:B5"), false);
});
