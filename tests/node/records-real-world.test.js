/** What real sites and programs write, faults included. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readFen, readGames, writeGames } from "../../dist/index.js";
import { content, mainLine, only } from "../support/records.js";

const MOVES = "\n\n1. c3-d4 b6-c5 *\n";
const NEXT = '\n[Event "Next"]\n[GameType "20"]\n\n1. 32-28 *\n';

const messages = (problems) => problems.map(({ message }) => message).join("\n");

/** The games of a file that has no error, and the texts of its warnings. */
function read(text, options) {
  const { games, errors, warnings } = readGames(text, options);
  assert.deepEqual(errors, [], text);
  return { games, warned: messages(warnings), warnings };
}

test("stray text among the tags is skipped with a warning, wherever it stands", () => {
  const strays = [
    ..."] ]] \" ' } { ( = / x 7 1 12. [] [x] ----- \\r \\n \\r\\n".split(" "),
    "Final round",
    "played 2024.01.02",
    "Result: 1-0",
    "10-10 draughts",
    "\nTwo lines\nof it",
  ];
  const tags = ['[Event "Club"]', '[GameType "26"]', '[White "A"]'];
  for (const stray of strays) {
    for (const after of [0, 1, 2]) {
      // After the last tag, these are the game's own: a comment, a variation, a move or a result.
      if (after === 2 && /^[{(]|^1$|12\.|1-0|10-10/.test(stray)) continue;
      for (const gap of ["", " ", "\n"]) {
        const header = tags.map((tag, index) => tag + (index === after ? gap + stray : ""));
        const text = header.join("\n") + MOVES + NEXT;
        const { games, warnings } = read(text);
        assert.deepEqual(
          games.map((game) => [game.variant, mainLine(game), Object.keys(game.tags).join()]),
          [
            ["brazilian", "c3-d4 b6-c5", "Event,GameType,White"],
            ["international", "32-28", "Event,GameType"],
          ],
          text,
        );
        assert.deepEqual([...new Set(warnings.map(({ game }) => game))], [1], text);
      }
    }
  }
});

test("line ends that are spelt out are read as such, but not in a value or a comment", () => {
  const clean = `[Event "C:\\new"]\n[GameType "20"]\n\n1. 32-28 {\\n} 19-23 2.\n28x19 14x23 *\n${NEXT}`;
  for (const end of ["\\r\n", "\\n", "\\r\\n", "\\n\n"]) {
    const { games, warnings } = read(`A title\n${clean}`.replaceAll("\n", end));
    assert.deepEqual(games.map(content), read(clean).games.map(content));
    assert.equal(games[0].tags.Event, "C:\\new");
    assert.equal(warnings.length, 2);
  }
});

test("a damaged tag is mended with a warning, and takes no other tag with it", () => {
  const forms = [
    '[[GameType "26"]',
    '[GameType "26]',
    '[GameType 26"]',
    "[GameType 26]",
    '[GameType "26"',
    '[GameType "26',
    '[GameType = "26"]',
    '[GameType \\"26\\"]',
    '[GameType "26",]',
    'GameType "26"]',
  ];
  for (const form of forms) {
    const headers = [`${form}\n[White "A"]`, `${form} [White "A"]`, `[White "A"]\n${form}`];
    for (const header of headers) {
      const { games, warnings } = read(`1. 11-15 *\n${header}${MOVES}`);
      assert.deepEqual(games[1].tags, { GameType: "26", White: "A" }, header);
      assert.deepEqual([games.length, games[1].variant], [2, "brazilian"], header);
      assert.equal(messages(warnings).match(/wrong bracket/g).length, 1, header);
    }
  }
  assert.equal(only(`[GameType="26"]${MOVES}`).variant, "brazilian");
  assert.equal(mainLine(only('[[Event "Club"] [GameType "20"] 1.32-28 19-23 *')), "32-28 19-23");
  assert.equal(only('[Event "The "Big" [A] Cup"] 1. 32-28').tags.Event, 'The "Big" [A] Cup');
});

test("a game never takes the tags of one without moves before it", () => {
  const empty = '[Event "Forfeit"]\n[FEN "W:W32:B1"]';
  for (const between of ["\n", "\n\n", " *\n", "]\n", "\nnot played\n", "\n{\n", "\n1.\n"]) {
    const { games } = readGames(`${empty}${between}${NEXT.trim()}`);
    assert.deepEqual(games.at(-1).tags, { Event: "Next", GameType: "20" }, between);
  }
  assert.match(read('[Event "a"][Date "1"][Date "2"] 1. 32-28').warned, /given twice/);
});

test("other names of our variants", () => {
  for (const name of ["American/English", "American Checkers", "english draughts"]) {
    assert.equal(mainLine(only(`[Variant "${name}"]\n1. 11-15 23-19 *`)), "11-15 23-19");
  }
  const position = '[FEN "W:W32,33:B18,19"]\n1. 32-28 19-23 *';
  assert.equal(only(`[GameType "99"]\n${position}`).variant, "international");
  assert.equal(only('[GameType "99"][Variant "Russian"] 1. c3-d4').variant, "russian");
});

test("an English game that White opens is turned round, with its players", () => {
  const tags = '[White "A"]\n[Black "B"]\n[Result "0-1"]\n[Variant "American/English"]\n';
  for (const moves of [
    "1. e3-f4 {c} d6-c5 (b6-a5) 0-1",
    "1. 23-19 {c} 10-14 (9-13) 0-1",
    '[FEN "W:W21-32:B1-12"] 1. e3-f4 {c} d6-c5 (b6-a5) 0-1',
  ]) {
    const { games, warned } = read(tags + moves);
    assert.match(warned, /board was turned/);
    for (const game of [games[0], only(writeGames(games, "pdn"))]) {
      assert.deepEqual(content(game), content(only("1. 10-14 {c} 23-19 (24-20) 0-1")));
      assert.deepEqual([game.tags.Black, game.tags.White], ["A", "B"]);
    }
  }
  const numbered = only('[P1 "A"][P2 "B"][Variant "American/English"] 1. e3-f4');
  assert.match(writeGames([numbered], "pdn"), /^\[Black "A"\]\n\[White "B"\]/);
  assert.match(readGames('[GameType "21"] 1. 22-18 11-20').errors[0].message, /11-20/);
});

test("a capture may be written hop by hop", () => {
  const start = '[GameType "20"]\n[FEN "W:W42:B1,18,28,38"]\n';
  for (const moves of [
    "1. 42x33 33x22 22x13 1-6",
    "1. 42x33 33x22 2. 22x13 1-6",
    "1. 42-33 {[%clk 0:01:00]} 33-22 {[%clk 0:00:59]} 22-13 1-6",
    "1. 42x33x22 22x13 1-6",
  ]) {
    assert.equal(mainLine(only(start + moves)), "42x33x22x13 1-6", moves);
  }
  assert.match(readGames(`${start}1. 42x33 33x22 1-6`).errors[0].message, /42x33/);
  assert.equal(new Game("english", { fen: "W:W30:B26,18" }).play("30x23 23x14").id, "30x23x14");
});

test("Russian short notation is read in files and by play", () => {
  const ids = "c3-d4 f6-e5 d4xf6 g7xe5";
  for (const moves of ["1. cd4 fe5 2. d:f6 g:e5 *", "cd4 fe5 dxf6 gе5", "1.cd4 fe5\n2.d:f6 g:e5"]) {
    for (const tags of ['[GameType "25"]\n\n', "", "A title\n"]) {
      assert.equal(mainLine(only(tags + moves)), ids, tags + moves);
    }
  }
  assert.equal(new Game("russian").play("cd4").id, "c3-d4");
  assert.equal(new Game("russian").validate("cd5").legal, false);
  const kings = new Game("russian", { fen: "W:WKc3,Kc5:Bh6" });
  const { code, candidates } = kings.validate("cd4");
  assert.deepEqual([code, candidates.length], ["ambiguous-move", 2]);
  assert.equal(kings.validate("ab4").reason, "no-piece");
  assert.equal(new Game("russian", { fen: "W:Wc3:Bd4,f6" }).play("c:e5:g7").id, "c3xe5xg7");
});

test("a line of moves in a notation that we do not know is an error, and no title", () => {
  for (const line of ["1. cd fe 2. df ge", "1. e8 e1"]) {
    const { games, errors } = readGames(`${line}\n3. g3-f4`);
    assert.deepEqual([games.length, errors[0].line], [0, 1], line);
  }
});

test("play and validate know every Janggi move that the reader does", () => {
  const moves = {
    b1c3: ["Hc3", "Nc3", "Hbc3", "N1c3", "Hb1-c3", "H02-83", "b0馬c2", "B1c3", "Ｈｃ３!"],
    e4e5: ["e5", "Pe5", "P75-65"],
    a4b4: ["ab4", "Pab4"],
    e2e2: ["@@@@", "--", "0000", "Z0", "Ke2", "초한수쉼"],
  };
  for (const variant of ["janggi", "eopgi-1"]) {
    for (const [id, texts] of Object.entries(moves)) {
      for (const text of texts) assert.equal(new Game(variant).validate(text).move?.id, id, text);
    }
  }
  const { code, candidates } = new Game("janggi").validate("Pb4");
  assert.deepEqual([code, candidates.map(({ id }) => id)], ["ambiguous-move", ["a4b4", "c4b4"]]);
  assert.equal(new Game("janggi").validate("Hc4").code, "illegal-move");
  // This is also the id of the elephant's move, with a capital.
  const twoCannons = "3k5/9/4C4/4P4/9/9/4P4/9/2B1C4/5K3 w";
  assert.equal(new Game("janggi", { fen: twoCannons }).play("C2e5").id, "e2e5");
});

test("new Game and readFen know every FEN that the reader does", () => {
  const start = new Game("janggi").fen;
  const board =
    "차마상사1사상마차/4장/1포5포/졸1졸1졸1졸1졸///兵1兵1兵1兵1兵/1包5包/4將/車馬象士1士象馬車 초";
  const cases = [
    ["janggi", start, "rhea1aehr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RHEA1AEHR w 0 1"],
    ["janggi", start, `[FEN "${start}"]`, `[판 "${board}"]`, board],
    ["international", "W:W31:B1", '[FEN "W:W31:B1"]', '/FEN "W:W31:B1"/', "[fen “W:W31:B1.”]"],
    ["international", "W:W31:B1", "FEN: W:W31:B1", '"W:W31:B1"', "?:W31:B1"],
    ["international", "B:W31:B1", "W:B:W31:B1"],
    ["international", "W:W31:B", "W:B:W31", "W:B:W31:H0:F1"],
  ];
  for (const [variant, meant, ...fens] of cases) {
    for (const fen of fens) {
      assert.equal(new Game(variant, { fen }).fen, meant, fen);
      assert.deepEqual(readFen(variant, fen), readFen(variant, meant));
    }
  }
  for (const record of [`[판 "${board}"] 한수쉼`, `${board} 1. 79졸78`]) {
    assert.throws(() => new Game("janggi", { fen: record }), { code: "bad-position" });
  }
});

test("a file of bare FENs opens as positions, each with any moves below it", () => {
  const starts = (text, options) => read(text, options).games.map(({ fen }) => fen);
  const fens = ["W:W28,31:B1,2", "B:W27,31:B1,2"];
  for (const wrap of ["$", '[FEN "$"]', "FEN $", "$ {A note}\n", "A title\n$ *"]) {
    const text = fens.map((fen) => `${wrap.replace("$", fen)}\n`).join("");
    assert.deepEqual(starts(text, { variant: "international" }), fens, wrap);
  }
  const janggi = new Game("janggi").fen;
  const { games } = read(`${janggi}\nW:Wc3:Bf6\n1. c3-b4\nW:W48, 49-50:B1 1. 50-45\n`);
  assert.deepEqual(
    games.map((game) => `${game.variant} ${mainLine(game)}`),
    ["janggi ", "russian c3-b4", "international 50-45"],
  );
  assert.equal(readGames("W:W99:B1\nW:W50:B1").errors[0].line, 1);
});

test("the results of the Plus, Delft and Goes systems are draws, and are written back", () => {
  for (const result of ["1+ - 1-", "1- - 1+", "1 1/2 - 1/2", "1/2 - 1 1/2", "1.02-0.98"]) {
    const tag = `[Result "${result}"]`;
    for (const text of [`${tag} 1. 32-28 *`, `${tag} 1. 32-28 ${result}`, `1. 32-28 ${result}`]) {
      const { games, warned } = read(`${text}\n${NEXT}`);
      assert.deepEqual([games[0].result, mainLine(games[0]), warned], ["1-1", "32-28", ""], text);
      assert.ok(writeGames([only(writeGames([games[0]], "json"))], "pdn").includes(tag));
      games[0].result = "2-0";
      assert.ok(writeGames([games[0]], "pdn").includes('[Result "2-0"]'));
    }
  }
  assert.match(writeGames([only('[Result "4-6"] 1. 32-28')], "pdn"), /Result "4-6"/);
});

test("a setup command starts a game of its own, with the same tags", () => {
  const text = '[Event "E"][Result "2-0"]\n1. 32-28 /FEN "B:W28:B17"/ 17-21 /FEN "B::"/ 21-26 *';
  const { games, warnings } = read(text + NEXT);
  assert.deepEqual(
    games.map((game) => [game.tags.Event, game.variant, mainLine(game), game.result].join(" ")),
    [
      "E international 32-28 *",
      "E international 17-21 *",
      "E international 21-26 2-0",
      "Next international 32-28 *",
    ],
  );
  assert.deepEqual([games[1].fen, games[2].fen], ["B:W28:B17", "B:W28:B21"]);
  assert.deepEqual(
    warnings.map(({ game, line, column }) => [game, line, column]),
    [
      [2, 2, 10],
      [3, 2, 34],
    ],
  );
  assert.deepEqual(read('[GameType "20"] /FEN "B:W28:B17"/ 17-21').warnings, []);
  const aside = read('1. 32-28 (/FEN "W:W28:B17"/ 28-23) 19-23');
  assert.equal(aside.games[0].root.children[0].comment, '(/FEN "W:W28:B17"/ 28-23)');
  assert.match(aside.warned, /cannot change the position/);
});

test("the first move settles a turn that the FEN leaves open", () => {
  const start = '[GameType "20"]\n[FEN "?:W31-50:B1-20"]';
  for (const [moves, turn, warnings] of [
    ["1. 32-28", "W", 0],
    ["1... 19-23", "B", 0],
    ["*", "W", 1],
  ]) {
    const reading = read(`${start} ${moves}`);
    assert.deepEqual([reading.games[0].fen[0], reading.warnings.length], [turn, warnings]);
  }
});

test("a void game is no draw", () => {
  const results = {
    무효: "*",
    "무효 대국": "*",
    無效: "*",
    "무단 불참 한승": "0-1",
    무: "1/2-1/2",
  };
  for (const [words, result] of Object.entries(results)) {
    const record = only(`[대국결과 "${words}"]\n\n1. 79졸78`);
    assert.equal(record.result, result, words);
    assert.equal(only(writeGames([record], "gib")).tags.대국결과, words);
  }
  assert.equal(only("1. 79졸78 무효").result, "*");
});

test("setups under PGN's tags are read, and a start that is not understood is reported", () => {
  const { games, warned } = read('[Cho "상마상마"]\n[Han "마상마상"]\n\n1. ab4 ih7 2. Hg3 *');
  assert.equal(games[0].fen, new Game("janggi", { setup: { cho: "left", han: "right" } }).fen);
  assert.equal(warned, "");
  assert.equal(read('[Cho "Kim"][Han "Lee"] 1. ab4').warned, "");
  for (const tag of ['Red "상마상마"', '초상차림 "왼상"', 'HanSetup "left"', 'Handicap "차"']) {
    assert.match(read(`[${tag}] 1. 79졸78`).warned, /may give a start/, tag);
  }
  for (const tag of ['Position "W:W32:B1"', 'SetUp "1"']) {
    assert.match(read(`[${tag}] 1. 32-28`).warned, /may give a start/, tag);
  }
  assert.equal(read('[SetUp "0"] 1. 32-28').warned, "");
});

test("names come out right from each code page, and the option overrules the guess", () => {
  /** The text in a code page of single bytes. */
  const encode = (text, label) => {
    const all = new TextDecoder(label).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    return Uint8Array.from(text, (letter) => all.indexOf(letter));
  };
  for (const [label, type, White, Black] of [
    ["windows-1252", 26, "João", "Competição da Federação"],
    ["windows-1250", 20, "Jiří Šťastný", "Łukasz Kosobudzki"],
    ["windows-1254", 30, "Ayşe Yılmaz", "B"],
    ["windows-1251", 25, "Фёдоров, Пётр", "Сёмин, А."],
    ["koi8-r", 25, "Фёдоров, Пётр", "Иванов"],
  ]) {
    const bytes = encode(`[GameType "${type}"]\n[White "${White}"]\n[Black "${Black}"]\n*`, label);
    for (const options of [{}, { encoding: label }]) {
      assert.deepEqual(only(bytes, options).tags, { GameType: `${type}`, White, Black });
    }
  }
  const bytes = encode('[White "Ayşe"] 1. 32-28', "windows-1254");
  assert.equal(only(bytes, { encoding: "Latin1" }).tags.White, "Ayþe");
  for (const input of [bytes, "1. 32-28"]) {
    for (const encoding of ["turkish", "", "iso-2022-kr", 1254]) {
      assert.throws(() => readGames(input, { encoding }), { code: "bad-option" });
    }
  }
});
