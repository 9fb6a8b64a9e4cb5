import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord, readGames, readLink, writeGames, writeLink } from "../../dist/index.js";
import { mainLine, only, outline } from "../support/records.js";

test("a line is added, commented, promoted and deleted", () => {
  const record = only("1. 32-28 19-23 2. 28x19 14x23");
  const [first] = record.root.children;
  assert.equal(first.parent, record.root);
  assert.equal(record.root.add({ from: "32", to: "28" }), first);

  const deep = first.add("18-23").add("38-32");
  deep.comment = "Quiet.";
  assert.equal(mainLine(record), "32-28 19-23 28x19 14x23");
  deep.promote();
  assert.equal(mainLine(record), "32-28 18-23 38-32");
  assert.match(
    writeGames([record], "pdn"),
    /18-23 \(1\.\.\. 19-23 2\. 28x19 14x23\) 2\. 38-32 \{Quiet/,
  );

  deep.parent.remove();
  deep.parent.remove();
  deep.promote();
  assert.equal(mainLine(record), "32-28 19-23 28x19 14x23");
  assert.throws(() => record.root.remove(), { code: "bad-option" });
});

test("a refused move changes nothing, and a node's game is its own", () => {
  const record = new GameRecord("international");
  const node = record.root.add("32-28").add("19-23");
  const before = outline(record);
  assert.throws(() => node.add("31-26"), { code: "illegal-move", reason: "capture-required" });
  node.game().play("28x19");
  record.game().undo();
  assert.deepEqual(outline(record), before);
  assert.equal(node.add("28x19").move.id, "28x19");
});

test("a new record takes a game's options", () => {
  const record = new GameRecord("janggi", { setup: { cho: "left" }, rules: { komi: 2.5 } });
  assert.match(record.fen, /RBNA1ABNR w/);
  assert.equal(record.rules.komi, 2.5);
  assert.equal(new GameRecord("english", { ballot: true, seed: 1 }).game().history.length, 3);
  assert.throws(() => new GameRecord("janggi", { fen: "9/9" }), { code: "bad-position" });
});

test("a declared ending holds while the main line stops there", () => {
  const game = new Game("english");
  game.play("11-15");
  game.resign("white");
  const record = game.toRecord();
  game.undo();
  assert.equal(record.result, "1-0");
  assert.equal(record.game().outcome.reason, "resignation");
  const next = record.root.children[0].add("23-19");
  assert.equal(record.game().outcome, null);
  next.remove();
  assert.equal(record.game().outcome.winner, "black");
});

test("a changed result is the one that is written", () => {
  const record = only('[Result "2-0"] 1. 32-28 *');
  record.result = "*";
  assert.equal(only(writeGames([record], "pdn")).result, "*");
  record.tags.Result = "0-1";
  assert.equal(only(writeGames([record], "pdn")).result, "0-2");
});

test("wrong arguments and fields are refused by name", () => {
  const record = new GameRecord("janggi");
  const refuses = (call, code, message) => assert.throws(call, { code, message });
  refuses(() => readGames(7), "bad-option", /input/);
  refuses(() => readGames("", { varaint: "janggi" }), "bad-option", /varaint/);
  refuses(() => readGames("", { variant: "chess" }), "bad-option", /chess/);
  refuses(() => writeGames([record], "docx"), "bad-option", /docx/);
  refuses(() => writeGames([record], "pdn"), "bad-option", /janggi/);
  refuses(() => writeGames([record], "gib", { encoding: "latin1" }), "bad-option", /latin1/);
  refuses(() => writeGames([new Game("janggi")], "gib"), "bad-option", /toRecord/);
  refuses(() => writeLink(null), "bad-option", /record/);
  refuses(() => readLink(null), "bad-option", /link/);
  record.root.marks = ["good"];
  refuses(() => writeGames([record], "json"), "bad-record", /Marks/);
  record.root.marks = [];
  record.tags.Round = 3;
  refuses(() => writeGames([record], "gib"), "bad-record", /Round/);
});
