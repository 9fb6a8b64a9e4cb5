import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, loadPuzzles, variants } from "../../dist/index.js";

const limits = { nodes: 2000 };

function played(variant, plies, options) {
  const game = new Game(variant, options);
  while (game.history.length < plies) game.play(game.legalMoves()[0]);
  return game;
}

test("a suggestion and its progress give reasons in the game's language", async () => {
  const game = new Game("english", { fen: "W:W23,27,31,32:B1,2,15,16" });
  const progress = [];
  const english = await game.suggest({ depth: 8, onProgress: (found) => progress.push(found) });
  assert.equal(english.themes[0], "shot");
  assert.deepEqual(english.shapes[0], { from: "23", to: "19", color: "green" });
  assert.equal(progress.at(-1).message, english.message);
  game.lang = "ko";
  const korean = await game.suggest({ depth: 8 });
  assert.match(korean.message, /[가-힣]/);
  assert.deepEqual(korean.themes, english.themes);
});

test("every variant is reviewed, a move at a time, as it was at the call", async () => {
  const games = [
    ...variants.map(({ id }) => played(id, 4)),
    played("chinese-checkers", 7, { rules: { players: 6, teams: true } }),
  ];
  for (const game of games) {
    const [{ history }, progress] = [game, []];
    const reviewing = game.review({ ...limits, onProgress: (step) => progress.push(step) });
    game.undo();
    const reviews = await reviewing;
    assert.deepEqual(
      reviews.map(({ ply, move }) => [ply, move]),
      [...history.entries()],
    );
    assert.deepEqual(
      progress,
      reviews.map((review, ply) => ({ review, done: ply + 1, total: history.length })),
    );
    for (const { ply, best, bestLine, line, message } of reviews) {
      assert.deepEqual(best, bestLine[0]);
      assert.ok(message.length > 0);
      for (const moves of [line, bestLine]) {
        const position = game.at(ply);
        for (const move of moves) position.play(move);
      }
    }
  }
});

test("from leaves out the earlier moves, and an ended game can be reviewed", async () => {
  const game = played("janggi", 5);
  game.resign("han");
  const all = await game.review(limits);
  assert.deepEqual(await game.review({ ...limits, from: 3 }), all.slice(3));
  assert.deepEqual(await game.review({ ...limits, from: 5 }), []);
  assert.deepEqual(await new Game("turkish").review(), []);
});

test("an abort stops a review with its reason, and the next one works", async () => {
  const [game, controller, reason] = [played("russian", 6), new AbortController(), new Error("no")];
  let calls = 0;
  const onProgress = () => ++calls === 2 && controller.abort(reason);
  const { signal } = controller;
  await assert.rejects(game.review({ ...limits, signal, onProgress }), reason);
  assert.equal(calls, 2);
  const endless = { timeMs: 1e9, signal: AbortSignal.timeout(50) };
  await assert.rejects(game.review(endless), { name: "TimeoutError" });
  assert.equal((await game.review(limits)).length, 6);
});

test("bad options are refused, even with no move to review", async () => {
  const bad = [{ node: 1 }, { depth: 0 }, { from: 3 }, { from: "0" }, { onProgress: 1 }, null];
  for (const game of [new Game("english"), played("english", 2)]) {
    for (const options of bad) await assert.rejects(game.review(options), { code: "bad-option" });
  }
});

test("each two-player variant has 100 playable puzzles, easiest first", async () => {
  const ids = new Set();
  for (const { id: variant, family } of variants.filter(({ sides }) => sides.length === 2)) {
    const puzzles = await loadPuzzles(variant);
    assert.ok(puzzles.length >= 100, variant);
    let easier = 1;
    for (const { id, fen, rules, solution, themes, estimatedDifficulty, ...rest } of puzzles) {
      const game = new Game(rest.variant, { fen, rules });
      for (const move of solution) assert.equal(game.play(move).id, move);
      assert.equal(themes[0], family === "draughts" ? "shot" : "mate");
      assert.ok(estimatedDifficulty >= easier && estimatedDifficulty <= 10 && !ids.has(id), id);
      easier = estimatedDifficulty;
      ids.add(id);
    }
  }
});

test("a variant without puzzles is an error", async () => {
  for (const variant of ["chinese-checkers", "toString", undefined]) {
    await assert.rejects(loadPuzzles(variant), { code: "bad-option" });
  }
});
