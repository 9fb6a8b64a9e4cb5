import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readFen, writeFen } from "../../dist/index.js";

const STAR = "chinese-checkers";
const LAST_LAP = "A:A1-9,19:C75,85,86,95,97,98,108-111:E57-66";

test("a FEN alone settles the players, for a game and for a diagram", () => {
  for (const players of [2, 3, 4, 6]) {
    const { fen, pieces, sides } = new Game(STAR, { rules: { players } });
    const game = new Game(STAR, { fen });
    assert.deepEqual([game.rules.players, game.sides], [players, sides]);
    assert.deepEqual(readFen(STAR, fen), { pieces, turn: "A" });
    assert.equal(writeFen(STAR, { pieces, turn: "A" }), fen);
  }
});

test("an emptied board keeps its players", () => {
  const fen = writeFen(STAR, { pieces: [], turn: "C" }, { players: 6 });
  assert.equal(fen, "C:A:B:C:D:E:F");
  assert.deepEqual(readFen(STAR, fen), { pieces: [], turn: "C" });
  assert.throws(() => new Game(STAR, { fen }), { code: "bad-position" });
});

test("moves with the same ends keep their own path and side in every game", () => {
  for (const [fen, id, side] of [
    ["A:A50,69,80,115-121:D1-10", "80-59-40", "A"],
    ["A:A51,70,80,115-121:D1-10", "80-61-40", "A"],
    ["D:A112-121:D51,70,80,1-7", "80-61-40", "D"],
    ["C:A112-121:C51,70,80,1-7:E11-20", "80-61-40", "C"],
  ]) {
    const game = new Game(STAR, { fen });
    assert.ok(game.legalMoves("80").every((move) => move.side === side));
    assert.equal(game.play({ from: "80", to: "40" }).id, id);
  }
});

test("a won game can be reopened to play on for places", () => {
  const won = new Game(STAR, { fen: LAST_LAP });
  won.play("19-10");
  assert.deepEqual(won.outcome, { winner: "A", winners: ["A"], reason: "home", byPoints: false });
  const data = won.toJSON();
  const game = Game.fromJSON({ ...data, rules: { ...data.rules, playOn: true } });
  assert.deepEqual([game.outcome, game.finished, game.turn], [null, ["A"], "C"]);
  assert.deepEqual(game.validate("95-96").outcome.places, ["A", "C", "E"]);
});

test("a resignation among three is saved, and lifted by undo", () => {
  const game = new Game(STAR, { fen: LAST_LAP, rules: { playOn: true } });
  game.resign("A");
  assert.deepEqual(Game.fromJSON(JSON.stringify(game)).outcome.places, ["C", "E", "A"]);
  assert.deepEqual([game.undo(), game.outcome], [null, null]);
  assert.throws(() => game.resign("B"), { code: "bad-option" });
});

test("the search reports each depth, and repeats itself", async () => {
  const game = new Game(STAR, { rules: { players: 6 } });
  const depths = [];
  const limits = { depth: 13, lines: 3, seed: 5 };
  const first = await game.suggest({ ...limits, onProgress: ({ depth }) => depths.push(depth) });
  assert.deepEqual(depths, [1, 7, 13]);
  assert.deepEqual((await game.suggest(limits)).lines, first.lines);
  for (const move of first.line) game.play(move);
});

test("computers bring three teams home", async () => {
  const game = new Game(STAR, { rules: { players: 6, teams: true, playOn: true } });
  for (let ply = 0; ply < 600 && !game.outcome; ply++) {
    game.play((await game.suggest({ level: 2, seed: 1 })).move);
  }
  assert.deepEqual([game.outcome.winners.length, game.outcome.places.length], [2, 6]);
});
