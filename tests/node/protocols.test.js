// `hansu uci` and `hansu hub`, line by line. tests/package/clients.test.js has real clients.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Game } from "../../dist/index.js";
import { Child } from "../../tools/peers/child.mjs";
import { CLI, hansu } from "../support/cli.js";

/** The answers to commands that all come at once, without the lines of progress. */
function answers(protocol, commands, options) {
  const { status, stdout, stderr } = hansu([protocol], {
    input: commands.join("\r\n"),
    ...options,
  });
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout.split("\n").filter((line) => line && !line.startsWith("info depth"));
}

function start(t, protocol) {
  const engine = new Child([process.execPath, CLI, protocol], { env: { LC_ALL: "en_US.UTF-8" } });
  t.after(() => engine.close());
  return engine;
}

function assertLines(lines, patterns) {
  assert.equal(lines.length, patterns.length, lines.join("\n"));
  for (const [index, pattern] of patterns.entries()) assert.match(lines[index], pattern);
}

const MATE_IN_ONE = "position fen 4k4/R8/9/9/9/8R/9/9/3K5/9 w - - 0 30";

test("uci: it analyses several lines until it is stopped, and answers meanwhile", async (t) => {
  const engine = start(t, "uci");
  engine.send("setoption name multipv value 3", "position startpos moves a4b4", "go infinite");
  const lines = (await engine.until(/^info depth 4 multipv 3/)).slice(-3);
  const form = /^info depth 4 multipv \d score cp -?\d+ nodes \d+ nps \d+ time \d+ pv (\w+)/;
  assert.equal(new Set(lines.map((line) => form.exec(line)[1])).size, 3);
  engine.send("isready");
  assert.doesNotMatch((await engine.until(/^readyok/)).join(), /bestmove/);
  engine.send("stop");
  const [, move] = (await engine.until(/^bestmove/)).at(-1).split(" ");
  const game = new Game("janggi");
  game.play("a4b4");
  assert.ok(game.validate(move).legal);
  engine.send("quit");
  assert.deepEqual(await once(engine.process, "exit"), [0, null]);
});

test("uci: a search that has found all there is still waits for stop or ponderhit", async (t) => {
  const engine = start(t, "uci");
  for (const [go, end] of [
    ["go infinite depth 2", "stop"],
    ["go ponder wtime 1000 btime 1000", "ponderhit"],
  ]) {
    engine.send(MATE_IN_ONE, go);
    await engine.until(/^info depth 2 .* score mate 1 /);
    engine.send("isready");
    assert.doesNotMatch((await engine.until(/^readyok/)).join(), /bestmove/);
    engine.send(end);
    assert.equal((await engine.until(/^bestmove/)).at(-1), "bestmove i5i10");
  }
});

test("uci: the level, the rule book, the clock of the side to move and searchmoves all count", async (t) => {
  const engine = start(t, "uci");
  const lastInfo = async () => (await engine.until(/^bestmove/)).at(-2);
  engine.send("setoption name OwnBook value false", "position startpos moves a4b4");
  engine.send("go wtime 9000000 btime 1");
  assert.ok(/nodes (\d+)/.exec(await lastInfo())[1] < 3000);
  engine.send("go searchmoves a10a9 depth 2");
  assert.match(await lastInfo(), / pv a10a9/);
  // After a pass, a second one wins on points, but only where they are counted.
  engine.send("position startpos moves e2e2", "go mate 1");
  assert.match(await lastInfo(), / score mate 1 /);
  engine.send("setoption name UCI_Variant value janggicasual", "position startpos moves e2e2");
  engine.send("go depth 3");
  assert.match(await lastInfo(), / score cp /);
  engine.send("setoption name Skill Level value 1", "go movetime 60000");
  assert.match(await lastInfo(), /^info depth 1 /);
});

test("uci: it plays on after a repetition, and has no move after a mate", () => {
  const shuffle = "e2e1 e9e10 e1e2 e10e9 ".repeat(6);
  const commands = [`position startpos moves ${shuffle}`, "go depth 1"];
  const lines = answers("uci", [...commands, `${MATE_IN_ONE} moves i5i10`, "go depth 1"]);
  assertLines(lines, [/^bestmove [a-i]\d/, /^bestmove \(none\)$/]);
});

test("uci: a bad command is answered with its cause, and no stale position is searched", () => {
  const cases = [
    ["constructor", /"constructor" is not one of these: uci, /],
    ["setoption name Threads value 2", /"Threads" is not one of these: UCI_Variant/],
    ["setoption name UCI_Variant value chess", /"chess" is not one of these: .*eopgi-1/],
    ["setoption name Skill Level value 20", /Skill Level must be a whole number from 1 to 10/],
    ["position", /has this form: position startpos/],
    ["position fen 9/9 w", /ranks/],
    ["position startpos moves a4b4 b8b4", /Move 2, b8b4, is refused\. .*cannon/],
  ];
  const lines = answers("uci", [...cases.map(([command]) => command), "go depth 1"]);
  assertLines(lines, [...cases.map(([, cause]) => cause), /position was refused/, /\(none\)/]);
  assert.ok(lines.slice(0, -1).every((line) => line.startsWith("info string error: ")));
  assertLines(answers("uci", ["go depth x"], { locale: "ko_KR.UTF-8" }), [/숫자/, /\(none\)/]);
  assertLines(answers("uci", ["go searchmoves a1a9 depth 1"]), [/error/, /\(none\)/]);
});

const BOARD = `${"b".repeat(20)}${"e".repeat(10)}${"w".repeat(20)}`;

test("hub: captures are read in any order, and written with the pieces taken", () => {
  const position = `W${[...Array(50).keys()].map((at) => ({ 11: "b", 21: "b", 27: "w", 4: "b" })[at] ?? "e").join("")}`;
  const lines = answers("hub", [
    `pos pos=${position}`,
    "level depth=1",
    "go think",
    `pos pos=${position} moves="28x8x22x12"`,
    "go think",
  ]);
  assertLines(lines, [/^done move=28x8x12x22$/, /^done move=5-10$/]);
});

test("hub: it analyses until stopped, and ponders until the move is made", async (t) => {
  const engine = start(t, "hub");
  engine.send("hub", "set-param name=lines value=2", "init");
  assert.match((await engine.until(/^ready/))[0], /^id name=Hansu version=\d/);
  for (const [level, go, end] of [
    ["infinite", "analyze", "stop"],
    ["time=1 inc=0.1", "ponder", "ponder-hit"],
  ]) {
    engine.send(`pos pos=W${BOARD} moves="32-28"`, `level ${level}`, `go ${go}`);
    const lines = await engine.until(/^info depth=5 line=1 score=-?\d\.\d\d nodes=\d+ .* pv="\d/);
    assert.match(lines.at(-2), /^info depth=5 line=2 /);
    engine.send("ping");
    assert.doesNotMatch((await engine.until(/^pong/)).join(), /done/);
    engine.send(end);
    assert.match((await engine.until(/^done/)).at(-1), /^done move=(1[6-9]|20)-2[1-5]/);
  }
});

test("hub: a bad command is answered with its cause, and no stale position is searched", () => {
  const cases = [
    ["fly", /'fly' is not one of these: hub, /],
    ["set-param name=variant value=killer", /'killer' is not one of these: normal, /],
    ["set-param name=level value=0", /level must be a whole number from 1 to 10/],
    ["level time=soon", /time needs a number/],
    ["pos pos=Wbb", /each of the 50 squares/],
    [`pos pos=W${BOARD} moves="32-23"`, /Move 1, 32-23, is refused\. The legal moves are: .*32-28/],
    ["go think", /position was refused/],
  ];
  const lines = answers(
    "hub",
    cases.map(([command]) => command),
  );
  assertLines(lines, [...cases.map(([, cause]) => cause), /^done$/]);
  assert.ok(lines.slice(0, -1).every((line) => /^error message="[^"]+"$/.test(line)));
});
