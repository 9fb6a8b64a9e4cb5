// Faults that other draughts and Janggi programs have shipped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/index.js";
import { ids, snapshot, thrown, VARIANTS, wander } from "../support/games.js";

const at = (variant, fen, rules) => new Game(variant, { fen, rules });

test("Black opens English draughts, with 7 moves", () => {
  const game = new Game("english");
  assert.deepEqual([game.turn, game.legalMoves().length], ["black", 7]);
});

test("a king that captures in a circle is still on the board", () => {
  for (const [variant, fen, side] of [
    ["english", "B:W6,7,14,15:BK2", "black"],
    ["international", "W:WK2:B7,8,17,18", "white"],
  ]) {
    const game = at(variant, fen);
    assert.equal(game.play({ from: "2", to: "2" }).captures.length, 4);
    assert.deepEqual(game.pieces, [{ square: "2", side, kinds: ["king"] }]);
    game.undo();
    assert.equal(game.fen, fen);
  }
});

test("two captures with the same ends are two moves", () => {
  const game = at("international", "W:WK4:B13,20,32,37");
  const both = ["4x27x38x15", "4x31x42x15"];
  assert.deepEqual(ids(game.legalMoves()), both);
  assert.deepEqual(
    game
      .legalMoves()
      .map((move) => move.notation)
      .sort(),
    both,
  );
  for (const move of ["4x15", { from: "4", to: "15" }]) {
    assert.deepEqual(ids(thrown("ambiguous-move", () => game.play(move)).candidates), both);
  }
});

test("a backward capture is compulsory, and is offered", () => {
  const { reason, candidates } = at("international", "W:W28:B33").validate("28-23");
  assert.deepEqual([reason, ids(candidates)], ["capture-required", ["28x39"]]);
});

test("a finished position loads, and an impossible one does not", () => {
  assert.equal(at("international", "B:W50:B").outcome.winner, "white");
  thrown("bad-position", () => at("international", "W:W4:B49"), /crowning row/);
});

test("a man crowned on the way goes on as a king in Russian, but not in Brazilian", () => {
  assert.deepEqual(ids(at("russian", "W:Wh6:Bg7,c5,d2").legalMoves()), ["h6xf8xb4xe1"]);
  assert.deepEqual(ids(at("brazilian", "W:Wh6:Bg7,c5,d2").legalMoves()), ["h6xf8"]);
});

test("an exact path is not ambiguous", () => {
  const game = at("russian", "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
  assert.deepEqual(ids(game.legalMoves()), ["f8xb4", "f8xh6xf4xd6xb4", "h4xf6xd4xb6"]);
  assert.deepEqual(game.play("f8xb4").captures, ["c5"]);
});

test("Turkish draughts is drawn with one piece each", () => {
  const outcome = { winner: null, winners: [], reason: "material", byPoints: false };
  assert.deepEqual(at("turkish", "W:WKa1:Bh7").outcome, outcome);
});

test("bikjang limits the moves only where the preset has it", () => {
  const count = (preset) =>
    at("janggi", "9/4k4/9/9/9/9/P8/9/4K4/9 w - - 0 1", { preset }).legalMoves().length;
  assert.deepEqual([count("tournament"), count("modern")], [7, 11]);
});

test("two games share no state", () => {
  for (const id of VARIANTS) {
    const [one, other] = [new Game(id), new Game(id)];
    const before = snapshot(other);
    wander(one, 3, 10).agreeDraw();
    assert.deepEqual(snapshot(other), before);
  }
});

test("a move played twice is refused the second time", () => {
  for (const id of VARIANTS) {
    const game = new Game(id);
    for (let ply = 0; ply < 40 && !game.outcome; ply++) {
      const move = wander(game, 4, 1).history.at(-1);
      const { fen } = game;
      thrown(game.outcome ? "game-over" : "illegal-move", () => game.play(move));
      assert.equal(game.fen, fen);
    }
  }
});

test("an old move does not move the other side's piece from the same square", () => {
  const stale = at("english", "W:WK15:BK1").validate("15-18").move;
  const game = at("english", "B:WK32:BK15");
  assert.equal(thrown("illegal-move", () => game.play(stale)).reason, "not-your-piece");
  assert.equal(game.fen, "B:WK32:BK15");
});

test("a FEN or a move may have 1,000 characters", () => {
  for (const id of VARIANTS) {
    const game = new Game(id);
    const [move] = game.legalMoves();
    assert.equal(at(id, game.fen.padEnd(1000)).fen, game.fen);
    assert.equal(game.validate(move.id.padEnd(1000)).legal, true);
    for (const long of [game.fen.padEnd(1001), "말".repeat(1001), "😀".repeat(5_000_000)]) {
      thrown("too-large", () => at(id, long));
      thrown("too-large", () => game.play(long));
      assert.equal(game.validate(long).code, "too-large");
    }
  }
});

test("a game may have 20,000 plies", () => {
  const game = at("english", "W:WK29:BK4", { adjudicate: false });
  const round = ["29-25", "4-8", "25-29", "8-4"];
  for (let ply = 0; ply < 20_000; ply++) game.play(round[ply % 4]);
  thrown("too-large", () => game.play(round[0]));
  const data = game.toJSON();
  assert.equal(Game.fromJSON(data).history.length, 20_000);
  thrown("too-large", () => Game.fromJSON({ ...data, moves: [...data.moves, round[0]] }));
  assert.deepEqual(game.play(game.undo()).id, "8-4");
});

test("the moves of a position with a great many captures are described once", () => {
  const fen = "W:WKf6,Ka1:BKa3,Kf2,Kd4,Kb8,Kd7,Kc3,Kb2,Kd1,Ke3,Kg6,Ke6,Kh3,Kf7,Kg8,Kc5,Kb4";
  const game = new Game("turkish", { fen });
  const moves = game.legalMoves();
  assert.equal(moves.length, 115);
  const [first] = moves.splice(0);
  assert.equal(game.validate(first).legal, true);
  assert.equal(game.legalMoves()[0], first);
  game.resign("white");
  assert.deepEqual(game.legalMoves(), []);
  game.undo();
  game.play(first);
  assert.deepEqual(game.legalMoves(), []);
});
