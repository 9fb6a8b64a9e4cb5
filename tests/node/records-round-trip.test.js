import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readGames, readLink, variants, writeGames, writeLink } from "../../dist/index.js";
import { content, randomFrom } from "../support/records.js";

const TEXTS = [
  "Good.",
  "a } b { c",
  '"q" \\',
  "(1-0) * %",
  '줄\n\n[Event "x"]\n바꿈',
  "<b>;</b>",
  'x"]',
];
const SETUPS = ["inner", "outer", "left", "right"];

function randomOptions({ id, family }, { pick }) {
  const flag = () => pick([true, false]);
  if (id === "english")
    return { rules: { quietRule: pick(["capture-or-crowning", "capture-or-man-move"]) } };
  if (family === "draughts") return { rules: { adjudicate: flag() } };
  if (family === "chinese-checkers") {
    const players = pick([2, 3, 4, 6]);
    return { rules: { players, teams: players > 3 && flag(), playOn: flag() } };
  }
  if (family === "checkers-3d") {
    const players = pick([2, 3, 4]);
    return { rules: { players, teams: players > 3 && flag() } };
  }
  const book = {
    preset: pick(["modern", "tournament", "casual"]),
    komi: pick([1.5, 0, -2.5]),
    maxPlies: pick([null, 60]),
  };
  const house =
    id === "janggi" ? {} : { guardStacking: flag(), restack: flag(), soldierRetreat: flag() };
  return { rules: { ...book, ...house }, setup: { cho: pick(SETUPS), han: pick(SETUPS) } };
}

function randomRecord(variant, random) {
  const { below, pick } = random;
  const playOn = (game, plies) => {
    for (let left = plies; left > 0 && !game.outcome; left--) game.play(pick(game.legalMoves()));
    return game;
  };
  let game = new Game(variant.id, randomOptions(variant, random));
  if (below(2))
    game = new Game(variant.id, { rules: game.rules, fen: playOn(game, below(20)).fen });
  playOn(game, pick([0, 1, 40, 150]));
  if (!game.outcome)
    pick([
      () => game.resign(pick(game.pieces).side),
      () => game.timeout(game.turn),
      () => game.agreeDraw(),
      () => {},
    ])();
  const record = game.toRecord();
  const nodes = [record.root];
  while (nodes.at(-1).children[0]) nodes.push(nodes.at(-1).children[0]);
  for (let edits = below(40); edits > 0; edits--) {
    const node = below(2) ? nodes.at(-1) : pick(nodes);
    const moves = node.game().legalMoves();
    if (moves.length > 0) nodes.push(node.add(pick(moves)));
    if (below(4) === 0) node.comment = pick(TEXTS);
    if (below(6) === 0 && node.move) node.marks = pick([["!"], ["?!", "$14"], ["$3"]]);
    if (below(30) === 0) node.promote();
  }
  record.tags.Event = pick(TEXTS).replaceAll("\n", " ");
  return record;
}

const everything = (record) => [content(record), record.rules, record.tags, record.game().outcome];

for (const [index, variant] of variants.entries()) {
  test(`${variant.id} survives every format that holds it`, () => {
    const random = randomFrom(index);
    const records = Array.from({ length: 25 }, () => randomRecord(variant, random));
    const all = records.map(everything);
    assert.deepEqual(readGames(writeGames(records, "json")).games.map(everything), all);
    const links = records.map((record) => writeLink(record));
    assert.deepEqual(
      links.map((link) => everything(readLink(link))),
      all,
    );
    assert.match(links.join(""), /^[\w-]+$/);

    for (const format of variant.formats) {
      const text = writeGames(records, format);
      const { games, errors, warnings } = readGames(text);
      assert.deepEqual([errors, warnings], [[], []]);
      const kept = (record) => [content(record), record.tags.Event ?? record.tags.대회명];
      assert.deepEqual(games.map(kept), records.map(kept));
      if (format !== "pgn") assert.equal(writeGames(games, format), text);
    }
  });
}

test("each game of a file keeps its own start, however little it differs from the one before", () => {
  const at = (counts) => ({ fen: `4k4/R8/9/9/9/8R/9/9/3K5/9 w - - ${counts}` });
  const games = [
    new Game("janggi", at("0 30")),
    new Game("janggi", at("0 31")),
    new Game("janggi", at("1 31")),
    new Game("janggi", { ...at("1 31"), rules: { komi: 2.5 } }),
    new Game("eopgi-1"),
    new Game("eopgi-2"),
    new Game("english"),
    new Game("english", { rules: { quietRule: "capture-or-man-move" } }),
    new Game("chinese-checkers", { rules: { players: 4 } }),
    new Game("chinese-checkers", { rules: { players: 4, teams: true } }),
    new Game("chinese-checkers", { rules: { players: 4, teams: true, adjudicate: false } }),
  ];
  const records = games.map((game) => game.toRecord());
  const start = ({ variant, rules, fen }) => ({ variant, rules, fen });
  assert.deepEqual(readGames(writeGames(records, "json")).games.map(start), records.map(start));
});
