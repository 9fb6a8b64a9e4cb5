import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game } from "../../dist/index.js";
import { draughtsMove } from "../../tools/match/player.mjs";
import { readSpec } from "../../tools/match/players.mjs";
import { elo, estimate } from "../../tools/match/report.mjs";
import { folderWith, root, runModule } from "../support/project.js";

/** `./build.sh match`, without its build. */
function match(...args) {
  const code = `import { matchCommand } from "./tools/match/main.mjs";
    await matchCommand(${JSON.stringify(args)})();`;
  return runModule(root, code);
}

const results = (text) =>
  [...text].map((mark, index) => ({
    index,
    side: "white",
    winners: { W: ["white"], D: [], L: ["black"] }[mark],
  }));

test("a score becomes Elo", () => {
  assert.deepEqual([0, 0.25, 0.5, 0.75, 1].map(elo), ["-∞", "-191", "0", "+191", "+∞"]);
});

test("the interval is Wilson's, and narrower when openings or draws explain the results", () => {
  const { score, low, high } = estimate(results("WWWLLWLL".repeat(25).slice(0, 200)));
  assert.deepEqual([score, low.toFixed(3), high.toFixed(3)], [0.5, "0.431", "0.569"]);
  assert.ok(estimate(results("DDDDWDLD".repeat(25))).high < high);
  assert.equal(estimate(results("W".repeat(10))).low.toFixed(3), "0.722");
});

test("a player's own limit beats the match's, and a misspelt one is refused", () => {
  assert.deepEqual(readSpec("hansu", "janggi", {}), { kind: "hansu", time: 100 });
  assert.deepEqual(readSpec("hansu,level=3", "janggi", {}), { kind: "hansu", level: 3 });
  assert.deepEqual(readSpec("hansu,depth=2", "janggi", { nodes: 9 }), { kind: "hansu", depth: 2 });
  assert.throws(() => readSpec("hansu,levle=3", "janggi", {}), /no option "levle"/);
  assert.throws(() => readSpec("samuel", "janggi", {}), /plays only english/);
  assert.throws(() => readSpec("samuel", "english", { nodes: 9 }), /cannot play by nodes/);
});

test("a peer's capture that stops short of a full circle stands for the circle", () => {
  const game = new Game("english", { fen: "B:W6,7,14,15,30:BK2" });
  const id = draughtsMove(game, { from: "2", to: "11", captures: ["6", "14", "15"] });
  assert.equal(game.validate(id).move.captures.length, 4);
  assert.equal(
    game.validate(draughtsMove(game, { from: "2", to: "9", captures: [] })).legal,
    false,
  );
});

test("a match plays each opening from both sides, and resumes as if never stopped", async () => {
  const folder = folderWith();
  const run = (games, file, ...more) =>
    match(
      "english",
      "hansu,nodes=2000",
      "random",
      "--games",
      games,
      "--out",
      join(folder, file),
      ...more,
    );
  const saved = (file) =>
    readFileSync(join(folder, file), "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => JSON.parse(line))
      .map(({ side, game }) => ({ side, moves: game.moves }));

  assert.match(await run("4", "whole"), /\+4 =0 -0, score 100\.0%/);
  const games = saved("whole");
  const openings = games.map(({ moves }) => moves.slice(0, 3).join());
  assert.deepEqual(
    games.map(({ side }) => side),
    ["white", "black", "white", "black"],
  );
  assert.deepEqual(
    openings.map((opening) => openings.indexOf(opening)),
    [0, 0, 2, 2],
  );

  await run("1", "stopped");
  appendFileSync(join(folder, "stopped"), '{"index":1,"si');
  await run("4", "stopped");
  assert.deepEqual(saved("stopped"), games);
  await assert.rejects(run("4", "stopped", "--seed", "2"), /not a match of these settings/);
});
