import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readFen, readGames, readLink, writeFen, writeLink } from "../../dist/index.js";
import { thrown } from "../support/games.js";
import { mainLine, only } from "../support/records.js";

test("moving onto one's own piece is refused for that", () => {
  for (const move of ["5-9", "9-5", "9-10", "1-10"]) {
    const { reason, message } = new Game("english").validate(move);
    assert.deepEqual(
      [reason, message],
      ["blocked", `Your own piece stands on ${move.split("-")[1]}.`],
    );
  }
});

test("messages name points and sides as the screen does", () => {
  assert.equal(
    new Game("janggi", { lang: "ko" }).validate("a1a5").message,
    "71에서 길이 막혀 있습니다.",
  );
  assert.match(new Game("chinese-checkers").validate("8-17").message, /^It is Red's turn/);
});

test("a diagram keeps a FEN's counts", () => {
  const fen = "4k4/9/9/9/9/9/9/R1N6/4K4/9 b - - 3 9";
  const diagram = readFen("eopgi-2", fen);
  assert.equal(writeFen("eopgi-2", diagram), fen);
  thrown("bad-position", () => writeFen("eopgi-2", { ...diagram, moveNumber: -1 }), /moveNumber/);
});

test("the options fen and rules serve only the games that give none", () => {
  const options = { fen: "W:W32,33:B19,20", rules: { adjudicate: true } };
  const record = only("1. 32-28 19-23 2-0", options);
  assert.deepEqual([record.fen, record.rules.adjudicate, record.tags], [options.fen, true, {}]);
  assert.equal(only('[FEN "W:W46:B5"] 1. 46-41', options).fen, "W:W46:B5");
  assert.match(readGames("1. 32-28", { rules: { bikjang: true } }).errors[0].message, /bikjang/);
  thrown("bad-option", () => readGames("1. 32-28", { fen: 7 }), /fen/);
});

test("a list of ids may unstack on the tenth rank, and at its first move", () => {
  const fen = "1(rn)2k4/9/9/9/9/9/9/9/3K5/9 b - - 0 9";
  assert.equal(mainLine(only("b10a10r d2d1", { variant: "eopgi-1", fen })), "b10a10r d2d1");
});

test("a link opens with a sentence's punctuation after it", () => {
  const game = new Game("english", { ballot: true });
  for (const end of [".", ")", ").", "”", "。"]) {
    assert.equal(readLink(writeLink(game.toRecord()) + end).game().fen, game.fen);
  }
});
