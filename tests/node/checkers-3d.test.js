import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readFen, readGames, readLink, writeGames, writeLink } from "../../dist/index.js";

const GAME = "checkers-3d";

test("a FEN alone settles the boards and the players", () => {
  for (const [boards, players] of [
    [2, 2],
    [4, 3],
    [4, 4],
  ]) {
    const { fen, pieces, sides } = new Game(GAME, { rules: { players } });
    const game = new Game(GAME, { fen });
    assert.deepEqual([game.rules.boards, game.rules.players, game.sides], [boards, players, sides]);
    assert.deepEqual(readFen(GAME, fen).pieces, pieces);
  }
});

test("a side that gives up is out, and every saved form keeps that", () => {
  const game = new Game(GAME, { rules: { boards: 4, teams: true } });
  game.play("A11-B15");
  game.timeout("green");
  game.play("A21-A17");
  game.resign("red");
  assert.deepEqual([game.turn, game.outcome, game.toJSON().ending], ["blue", null, undefined]);
  game.resign("blue");
  assert.deepEqual(
    [game.outcome.winners, game.outcome.reason],
    [["black", "green"], "resignation"],
  );

  const record = game.toRecord();
  const copies = [
    Game.fromJSON(JSON.stringify(game)),
    readLink(writeLink(record)).game(),
    readGames(writeGames([record], "json")).games[0].game(),
  ];
  for (const { history, outcome, fen } of copies) {
    assert.deepEqual(
      history.map(({ id }) => id),
      ["A11-B15", "green-out", "A21-A17", "red-out"],
    );
    assert.deepEqual([outcome, fen], [game.outcome, game.fen]);
  }
  assert.deepEqual([game.undo(), game.undo().kind], [null, "withdrawal"]);
});
