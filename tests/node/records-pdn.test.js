import assert from "node:assert/strict";
import { test } from "node:test";
import { readGames, writeGames } from "../../dist/index.js";
import { content, mainLine, only, outline } from "../support/records.js";

test("variations, comments and marks are read, and written strictly", () => {
  const record = only(`% ignored
[event "A \\"fine\\" day"]
{Before.} 01. 32-28!? 19-23 ({Or} 18-23 38-32 (37-32? 23-29! {wins}) 12-18) 28:19 $14 14 x 23 1-0`);
  assert.equal(record.root.comment, "Before.");
  assert.equal(record.tags.Event, 'A "fine" day');
  assert.equal(
    writeGames([record], "pdn"),
    `[Event "A \\"fine\\" day"]
[Result "2-0"]
[GameType "20"]

{Before.} 1. 32-28!? 19-23 (1... 18-23 {Or} 2. 38-32 (2. 37-32? 23-29! {wins})
2... 12-18) 2. 28x19 $14 14x23 *
`,
  );
});

test("Russian captures are written with colons, and a start with its FEN", () => {
  const text =
    '[Result "*"]\n[GameType "25"]\n[SetUp "1"]\n[FEN "B:Wg1,c3:Bd4"]\n\n1... d4:b2 2. g1-h2 *\n';
  assert.equal(writeGames([only(text)], "pdn"), text);
});

test("results are read in both spellings, and 1-12 is a move", () => {
  assert.equal(only("1. 11-15 2-0").result, "1-0");
  assert.equal(only("1. 32-28 1/2 - 1/2").result, "1-1");
  assert.equal(only('[Result "4-6"] 1. 32-28 4-6').result, "0-2");
  assert.equal(mainLine(only('[FEN "B:W50:BK1"] 1... 1-12 1-1')), "1-12");
  assert.equal(readGames('[Result "2-0"] 1. 32-28 0-2').warnings.length, 1);
});

test("an error gives the game, line, column and cause, and costs only its game", () => {
  const text = "1. 32-28 *\n\n{한} 1. 32-28 19-23\n{글} 2. 31-26 *\n1. 33-28 *";
  const { games, errors } = readGames(text);
  assert.deepEqual(games.map(mainLine), ["32-28", "33-28"]);
  const message = "move 2, 31-26: A capture is compulsory.";
  assert.deepEqual(errors, [{ game: 2, line: 4, column: 8, message, code: "bad-record" }]);
  assert.match(readGames(text, { lang: "ko" }).errors[0].message, /^2수 31-26: 잡을/);
});

test("a game with broken punctuation does not swallow the next", () => {
  for (const broken of ["1. 32-28 {open", "1. 32-28 (33-28", "1. 32-28 [%] 19-23", "1. foo"]) {
    const { games, errors } = readGames(`[Event "a"]\n${broken}\n\n[Event "b"]\n1. 33-28 {c} *`);
    assert.deepEqual(games.map(mainLine), ["33-28"], broken);
    assert.deepEqual(
      errors.map(({ game, line }) => [game, line]),
      [[1, 2]],
      broken,
    );
  }
});

test("games without moves or terminators stay apart", () => {
  const text = '[Event "a"]\n\n[Site "b"]\n[Event "b"]\n1. c3-d4 2.\n[Event "c"]\n1. - - 2. - -';
  const { games } = readGames(text);
  assert.deepEqual(
    games.map(({ tags, variant }) => `${tags.Event} ${variant}`),
    ["a russian", "b russian", "c russian"],
  );
});

test("a variation that cannot be played is kept as a comment", () => {
  const { games, warnings } = readGames("1. 32-28 (see game 3) 19-23 (18-23 28-17 1-7) 2. 28x19");
  assert.deepEqual(outline(games[0]).slice(1), [
    "1|32-28|(see game 3)||",
    "2|19-23|||",
    "3|28x19|||",
    "2|18-23|(28-17 1-7)||",
  ]);
  assert.deepEqual(
    warnings.map(({ column }) => column),
    [11, 36],
  );
});

test("a short capture is the one that keeps the game legal, with a warning", () => {
  const start = '[FEN "W:WK4:B13,20,32,37"]\n1. 4x15';
  for (const [reply, meant] of [
    ["37-41", "4x27x38x15"],
    ["32-38", "4x31x42x15"],
  ]) {
    const { games, warnings } = readGames(`${start} ${reply}`);
    assert.equal(mainLine(games[0]), `${meant} ${reply}`);
    assert.match(warnings[0].message, new RegExp(meant));
    assert.match(writeGames(games, "pdn"), new RegExp(meant));
  }
  assert.match(readGames(start).warnings[0].message, /guess/);
  assert.equal(mainLine(only('[FEN "W:WK4:B13,20,32,37"] 1. 4x42x15')), "4x31x42x15");
});

test("a man on its crowning row is a king, with a warning", () => {
  const { games, warnings } = readGames('[GameType "20"]\n[FEN "W:W4:B49"]');
  assert.equal(games[0].fen, "W:WK4:BK49");
  assert.deepEqual(
    warnings.map(({ line }) => line),
    [2],
  );
});

test("the variant is worked out from the squares and the rules", () => {
  const midCapture = '[FEN "W:Wh6:Bg7,c5,d2"] 1.';
  const cases = {
    english: "1. 11-15 23-19",
    international: "1. 32-28",
    russian: `${midCapture} h6:e1`,
    brazilian: `${midCapture} h6:f8`,
    turkish: "1. d3-d4 d6-d5",
    janggi: "1. b1c3 b10c8",
  };
  for (const [variant, text] of Object.entries(cases)) {
    const { games, warnings } = readGames(text);
    assert.deepEqual([games[0].variant, warnings], [variant, []]);
  }
  const mixed = readGames(`${cases.english} *\n${cases.international} *`);
  assert.deepEqual(
    mixed.games.map(({ variant }) => variant),
    ["english", "international"],
  );
});

test("where the variant cannot be told, the reader says so and takes the option", () => {
  assert.match(readGames("1. c3-d4").warnings[0].message, /variant cannot be told/);
  assert.match(readGames("1. 21-1").errors[0].message, /variant cannot be told/);
  const { games, warnings } = readGames("1. c3-d4", { variant: "brazilian" });
  assert.deepEqual([games[0].variant, warnings], ["brazilian", []]);
  assert.equal(only('[GameType "25"] 1. c3-d4', { variant: "brazilian" }).variant, "russian");
});

test("a game that we do not play is an error", () => {
  for (const tag of [
    'GameType "29"',
    'GameType "20,W,12,12,N2,0"',
    'Variant "Antidraughts"',
    'GameType "20"][Variant "Breakthrough"',
  ]) {
    const { games, errors } = readGames(`[${tag}]\n1. 32-28 *`, { variant: "international" });
    assert.deepEqual(games, []);
    assert.match(errors[0].message, /does not play/);
  }
  // Czech men do not capture backward, so only the short game is legal under our rules.
  const czech =
    "1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. g3-f4 e5xg3 4. f2xh4 h6-g5 5. h4xf6 e7xg5 6. e3-f4 g5xe3 7. e1-f2 e3xg1 *\n";
  const { games, errors } = readGames(`1. c3-d4 *\n${czech.repeat(5)}`);
  assert.deepEqual([games.length, errors.length], [0, 6]);
});

test("draw rules do not stop an import", () => {
  const record = only(`[FEN "W:WK46:BK1"] ${"46-41 1-6 41-46 6-1 ".repeat(20)}`);
  assert.equal(record.game().history.length, 80);
  assert.deepEqual(content(only(writeGames([record], "pdn"))), content(record));
});
