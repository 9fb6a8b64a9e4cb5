/** What other programs need of a file. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord, readGames, writeGames } from "../../dist/index.js";
import { content, only } from "../support/records.js";

const tagNames = (text) => [...text.matchAll(/^\[(\S+) /gm)].map(([, name]) => name);

function pgnOf(options, moves) {
  const game = new Game("janggi", options);
  for (const move of moves.split(" ")) game.play(move);
  return writeGames([game.toRecord()], "pgn");
}

test("GIB becomes PGN, with the players and the event under its names", () => {
  const gib = `[대회명 "E"][대국일자 "2015-09-27"][초대국자 "A"][한대국자 "B"][대국결과 "초 기권승"]
    1. 71졸72 <5> 2. 49병48 (2. 12마33) 3. 한수쉼`;
  assert.equal(
    writeGames([only(gib)], "pgn"),
    `[Event "E"]
[Date "2015.09.27"]
[White "A"]
[Black "B"]
[ResultText "초 기권승"]
[Result "1-0"]
[Variant "Janggi"]
[RuleOptions "preset=modern"]
[SetUp "1"]
[FEN "${new Game("janggi").fen}"]

1. Pab4 {[%emt 0:00:05]} 1... Pih7 (1... Hc8) 2. Ke2 1-0
`,
  );
  assert.deepEqual(only(writeGames([only(gib)], "pgn")).rules, only(gib).rules);
  assert.throws(() => writeGames([new GameRecord("eopgi-1")], "pgn"), { code: "bad-option" });
});

test("PGN's moves are spelt as Fairy-Stockfish does, under rules that let it play them", () => {
  const chariots = { fen: "3k5/R8/9/9/9/9/9/R7p/9/4K4 w - - 0 7" };
  assert.match(pgnOf(chariots, "a3a5 i3h3 a5d5"), /\n7\. R3a5 Ph3 8\. Rd5\+ \*\n/);
  assert.match(pgnOf(chariots, "a3i3 pass i3i10"), /\n7\. Rxi3 Kd10 8\. Ri10# 1-0\n/);
  assert.match(pgnOf(chariots, "e1d1 i3h3"), /Variant "janggimodern"/);
  const tournament = { ...chariots, rules: { preset: "tournament" } };
  assert.match(pgnOf(tournament, "e1d1 pass"), /Variant "Janggi"\]\n\[SetUp/);
  assert.match(pgnOf({ rules: { preset: "casual" } }, "a4b4"), /Variant "janggicasual"/);
});

test("PGN becomes GIB, with the players and the event under its names", () => {
  for (const players of ['[White "A"][Black "B"]', '[Cho "A"][Han "B"]', '[P1 "A"][P2 "B"]']) {
    const record = only(`[Event "E"]${players}[Variant "Janggi"]\n\n1. ab4 ih7 *`);
    assert.match(
      writeGames([record], "gib"),
      /^\[대회명 "E"\]\n\[초대국자 "A"\]\n\[한대국자 "B"\]\n/,
    );
  }
  const both = only('[Event "E"][대회명 "대회"] 1. 79졸78');
  assert.match(writeGames([both], "gib"), /^\[Event "E"\]\n\[대회명 "대회"\]\n/);
});

test("Russian captures are written with x on request", () => {
  const games = [only('[GameType "25"]\n\n1. c3-d4 f6-e5 2. d4xf6 g7xe5 *')];
  assert.match(writeGames(games, "pdn"), /d4:f6 g7:e5/);
  assert.match(writeGames(games, "pdn", { captures: "x" }), /d4xf6 g7xe5/);
  assert.throws(() => writeGames(games, "pdn", { captures: "*" }), { code: "bad-option" });
});

test("a result keeps its winner where the file let the other side open", () => {
  const record = only('[GameType "23,W,8,8,A0,0"][Result "1-0"] 1. c3-d4 *');
  assert.deepEqual([record.result, only(writeGames([record], "pdn")).result], ["0-1", "0-1"]);
});

test("any tag is written under a name that the grammar allows, and reads back", () => {
  const names = ["event", "Event", "a b", "a-b", "Тур", "Гур", "1st", "", "_", "x=", "[", "규칙"];
  for (const [variant, format] of [
    ["russian", "pdn"],
    ["janggi", "pgn"],
    ["janggi", "gib"],
  ]) {
    const record = new GameRecord(variant);
    for (const [index, name] of names.entries()) record.tags[name] = `value ${index}`;
    Object.assign(record.tags, { Variant: "Antidraughts", fen: "none", "GameType:": "40" });
    const text = writeGames([record], format);
    if (format !== "gib") for (const name of tagNames(text)) assert.match(name, /^[A-Z]\w*$/);
    const { games, errors, warnings } = readGames(text);
    assert.deepEqual([games.map(content), errors, warnings], [[content(record)], [], []], text);
    const values = Object.values(games[0].tags).filter((value) => value.startsWith("value"));
    assert.equal(values.length, names.length, text);
  }
});

test("a game with 1,000 tags reads back, and one with more is not written", () => {
  const tags = Array.from({ length: 1000 }, (_, index) => `[T${index} "x"]`).join("\n");
  for (const [moves, formats] of [
    ["1. 32-28", ["pdn"]],
    ["1. 79졸78", ["gib", "pgn"]],
  ]) {
    const record = only(`${tags}\n${moves}`);
    for (const format of formats) {
      const text = writeGames([record], format);
      assert.equal(writeGames([only(text)], format), text);
    }
    record.tags.More = "x";
    assert.throws(() => writeGames([record], formats[0]), { code: "too-large" });
    assert.equal(readGames(`${tags}[More "x"]\n${moves}`).errors[0].code, "too-large");
  }
});
