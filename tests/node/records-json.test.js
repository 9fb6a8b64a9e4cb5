import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, readGames, readLink, variants, writeGames, writeLink } from "../../dist/index.js";
import { content, mainLine, only } from "../support/records.js";

const frozen = (name) => readFileSync(new URL(`../data/records/${name}`, import.meta.url), "utf8");

test("files and links of version 1 are read and written as they always were", () => {
  const { games, errors } = readGames(frozen("version-1.json"));
  assert.deepEqual([errors, games.length], [[], 9]);
  assert.equal(writeGames(games, "json"), frozen("version-1.json"));
  const links = frozen("version-1-links.txt").trim().split("\n");
  assert.equal(
    writeGames(
      links.map((link) => readLink(link)),
      "json",
    ),
    frozen("version-1.json"),
  );
  assert.deepEqual(
    games.map((game) => writeLink(game)),
    links,
  );
  for (const [format, some] of [
    ["pdn", games.slice(0, 5)],
    ["gib", games.slice(5, 8)],
  ]) {
    assert.deepEqual(
      readGames(frozen(`version-1.${format}`)).games.map(content),
      some.map(content),
    );
  }
});

test("what game.toJSON gives is a record too, alone or in a list", () => {
  const games = variants.map(({ id }) => new Game(id));
  for (const game of games) {
    game.play(game.legalMoves()[0]);
    game.timeout(game.turn);
    const record = only(JSON.stringify(game, null, 2));
    assert.deepEqual(record.game().toJSON(), game.toJSON());
    assert.equal(record.result, game.toRecord().result);
  }
  assert.equal(readGames(JSON.stringify(games)).games.length, games.length);
});

test("a bad game in JSON has a place, and costs only itself", () => {
  const game = (moves) => `{"variant":"english","moves":${moves}}`;
  const games = [
    game('["11-15"]'),
    game('["11-15",{"move":"23-19","variations":[["22-18","9-13"]]}]'),
    game('["11-15" "23-19"]'),
    game("7"),
    game('["9-13"]'),
  ];
  const text = `{"version":1,"games":[\n${games.join(",\n")},\n{"variant":"eng`;
  const { games: read, errors } = readGames(text);
  assert.deepEqual(read.map(mainLine), ["11-15", "9-13"]);
  assert.deepEqual(
    errors.map(({ game, line }) => [game, line]),
    [
      [2, 3],
      [3, 4],
      [4, 5],
      [6, 7],
    ],
  );
  assert.equal(errors[0].column, games[1].indexOf('"9-13"') + 1);
  assert.match(errors[0].message, /ply 3, 9-13: .*compulsory/);
});

test("a later version is refused by name", () => {
  assert.match(readGames('{"version":2,"games":[]}').errors[0].message, /version 2/);
  assert.throws(() => readLink("2AAAAAAAA"), { code: "bad-record", message: /newer/ });
});

test("a tag may have any name", () => {
  const record = only('[__proto__ "x"]\n1. 32-28');
  for (const again of [record, only(writeGames([record], "json")), readLink(writeLink(record))]) {
    assert.deepEqual(Object.entries(again.tags), [["__proto__", "x"]]);
  }
});

test("a link takes a character a ply, and any cut or slip in it is noticed", () => {
  const game = new Game("janggi");
  for (let ply = 0; ply < 40; ply++) game.play(game.legalMoves().at((ply * 7) % 5));
  const link = writeLink(game.toRecord());
  assert.ok(link.length <= 50, link);
  for (let at = 0; at < link.length; at++) {
    const slipped = link.slice(0, at) + (link[at] === "C" ? "D" : "C") + link.slice(at + 1);
    for (const bad of [link.slice(0, at), slipped])
      assert.throws(() => readLink(bad), { code: "bad-record" });
  }
});
