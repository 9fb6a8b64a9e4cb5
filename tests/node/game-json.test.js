import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../dist/index.js";
import { snapshot, thrown, VARIANTS, wander } from "../support/games.js";

// Users have saved games like these. Never change them: every release must read them.
const VERSION_1 = [
  [
    `{"version":1,"variant":"english","rules":{"adjudicate":true,"quietRule":"capture-or-man-move"},
      "fen":"B:WK5,18,26:B15","moves":["15x22x31","5-1"],"ending":{"reason":"agreement"}}`,
    "B:WK1:BK31",
    null,
  ],
  [
    `{"version":1,"variant":"eopgi-1","rules":{"preset":"tournament","adjudicate":true,
      "bikjang":true,"countPoints":true,"repetitions":3,"quietPlies":100,"shuttling":false,
      "komi":2.5,"maxPlies":200,"bikjangUnder":null,"guardStacking":true,"soldierRetreat":false,
      "restack":false,"soldierApproach":false},
      "fen":"rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w ACEGIacegi - 0 1",
      "moves":["a1b1","e9e9","b1c3n","a7a6"],"ending":{"reason":"time","side":"han"},"lang":"ko"}`,
    "rnba1abnr/4k4/1c5c1/2p1p1p1p/p8/9/P1P1P1P1P/1CN4C1/4K4/1RBA1ABNR w ACEGIcegi - 4 3",
    "cho",
  ],
];

test("games of version 1 are read, and written the same way", () => {
  for (const [text, fen, winner] of VERSION_1) {
    const game = Game.fromJSON(text);
    assert.deepEqual([game.fen, game.outcome.winner], [fen, winner]);
    assert.deepEqual(game.toJSON(), JSON.parse(text));
  }
});

test("any game survives JSON", () => {
  const games = [
    ...VARIANTS.flatMap((id) => [wander(new Game(id), 5, 20), wander(new Game(id), 6, 300)]),
    new Game("english", { ballot: true }),
    new Game("janggi", { setup: { cho: "left" }, rules: { komi: 0.1, bikjangUnder: 30 } }),
  ];
  games[0].resign("white");
  for (const game of games) {
    assert.deepEqual(snapshot(Game.fromJSON(JSON.parse(JSON.stringify(game)))), snapshot(game));
  }
});

test("the data is the caller's own copy", () => {
  const game = new Game("janggi");
  game.resign("cho");
  const data = game.toJSON();
  const loaded = Game.fromJSON(data);
  data.ending.side = "han";
  data.rules.komi = 0;
  data.moves.push("a4a5");
  assert.deepEqual(loaded.toJSON(), game.toJSON());
  assert.equal(game.toJSON().ending.side, "cho");
});

test("damaged data is refused with its cause", () => {
  const good = JSON.parse(VERSION_1[0][0]);
  thrown("bad-record", () => Game.fromJSON("{"), /not JSON/);
  for (const [damage, cause] of [
    [{ version: undefined }, /no version/],
    [{ version: 2 }, /version 2/],
    [{ variant: "chess" }, /chess/],
    [{ rules: { komi: 1 } }, /komi/],
    [{ fen: undefined }, /fen/],
    [{ fen: "B:W33:B1" }, /33/],
    [{ moves: "15x31" }, /moves/],
    [{ moves: ["15x31", "5-6"] }, /^Ply 2/],
    [{ moves: [null] }, /^Ply 1/],
    [{ ending: { reason: "checkmate" } }, /ending/],
    [{ ending: { reason: "time", side: "cho" } }, /cho/],
  ]) {
    thrown("bad-record", () => Game.fromJSON({ ...good, ...damage }), cause);
  }
});
