/** Clocks and shapes, which a record keeps as commands in its comments. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord, readLink, writeGames, writeLink } from "../../dist/index.js";
import { only } from "../support/records.js";

const copies = (record, formats) => [
  ...formats.map((format) => only(writeGames([record], format))),
  readLink(writeLink(record)),
];

test("a clock is that of the side that has moved", () => {
  const record = only(`1. 31-26 {[%clock w0:10:00 B0:09:59]} 18-22 {[%clock W0:09:57 b0:09:58]}
    2. 34-30 {Good. [%clk 1:05:23.5] Very.} 20-25 {[%clock 0:49:11]} 3. 30-24 {[%clk soon]} 19x30`);
  const nodes = record.mainLine();
  assert.deepEqual(
    nodes.map(({ clock }) => clock),
    [600, 598, 3923.5, 2951, null, null],
  );
  assert.deepEqual(
    nodes.map(({ text }) => text),
    ["", "", "Good. Very.", "", "", ""],
  );
  assert.equal(nodes[2].comment, "Good. [%clk 1:05:23.5] Very.");
});

test("setting the clock, the shapes or the text keeps the other two", () => {
  const [node] = only("1. 31-26 {[%clock w0:10:00 B0:09:59] [%eval 0.2] Old.}").mainLine();
  node.clock = 65;
  node.shapes = [{ from: "32" }];
  node.text = "New.";
  assert.equal(node.comment, "[%csl G32] [%clk 0:01:05] [%eval 0.2] New.");
  node.clock = 36_000.25;
  assert.equal(node.clock, 36_000.25);
  node.clock = null;
  node.shapes = [];
  assert.equal(node.comment, "[%eval 0.2] New.");
  for (const wrong of [
    { clock: -1 },
    { clock: "5" },
    { text: null },
    { shapes: [{ to: "1" }] },
    { shapes: [{ from: "51" }] },
  ]) {
    assert.throws(() => Object.assign(node, wrong), { name: "HansuError" });
  }
  assert.throws(() => node.shapes.push({ from: "1" }), TypeError);
  assert.equal(node.comment, "[%eval 0.2] New.");
});

test("shapes are read in every way of naming squares", () => {
  const arrow = (from, to, color = "green") => ({ from, to, color });
  for (const [variant, commands, shapes] of [
    [
      "international",
      "[%csl R05,Y99][%cal G3228, B0611,G611]",
      [{ from: "5", color: "red" }, arrow("32", "28"), arrow("6", "11", "blue"), arrow("6", "11")],
    ],
    ["russian", "[%cal Gc3d4,R2218]", [arrow("c3", "d4"), arrow("c3", "d4", "red")]],
    ["janggi", "[%cal Yb10c8,Ga1a10]", [arrow("b10", "c8", "yellow"), arrow("a1", "a10")]],
  ]) {
    const { root } = new GameRecord(variant);
    root.comment = commands;
    assert.deepEqual(root.shapes, shapes);
  }
});

test("shapes, clocks and time spent survive every format", () => {
  for (const [variant, formats] of [
    ["english", ["pdn", "json"]],
    ["janggi", ["gib", "pgn", "json"]],
    ["chinese-checkers", ["json"]],
  ]) {
    const [first, ...moves] = new Game(variant).legalMoves();
    const { from, to } = moves.at(-1);
    const shapes = [
      { from: first.from, to: first.to, color: "red" },
      { from, to, via: [first.to], color: "rgb(1 2 3)", width: 1.5 },
      { from, color: "green" },
    ];
    const record = new GameRecord(variant);
    Object.assign(record.root.add(first), { shapes, clock: 59.9, seconds: 3725, text: "A plan." });
    for (const copy of copies(record, formats)) {
      const [node] = copy.mainLine();
      assert.deepEqual(
        [node.shapes, node.clock, node.seconds, node.text],
        [shapes, 59.9, 3725, "A plan."],
      );
    }
  }
  const record = new GameRecord("english");
  record.root.shapes = [{ from: "9", to: "14", color: "blue" }];
  assert.match(writeGames([record], "pdn"), /\{\[%cal B0914\]\}/);
});

test("[%emt] is the time spent, and follows a change of it", () => {
  const record = only("1. 32-28 {Slow. [%emt 0:01:05]} 19-23");
  const [node] = record.mainLine();
  assert.equal(node.seconds, 65);
  node.seconds = 7;
  assert.match(writeGames([record], "pdn"), /32-28 \{Slow\. \[%emt 0:00:07\]\} 1\.\.\. 19-23/);
});

test("the main line is listed, and each node knows its ply", () => {
  const record = only("1. 32-28 19-23 (18-23 38-32) 2. 28x19");
  assert.deepEqual(
    record.mainLine().map(({ ply, move }) => `${ply} ${move.id}`),
    ["1 32-28", "2 19-23", "3 28x19"],
  );
  assert.deepEqual([record.root.ply, record.root.children[0].children[1].children[0].ply], [0, 3]);
  assert.deepEqual(new GameRecord("janggi").mainLine(), []);
});
