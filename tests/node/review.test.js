// Whole games that a review must get right. No test hangs on an exact score.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, readGames, readLink, setWorkers, turningPoint } from "../../dist/index.js";
import { needsSamples, SAMPLES } from "../support/records.js";

const isMistake = ({ grade }) => grade === "mistake" || grade === "blunder";
const sample = (file, number) => readGames(readFileSync(new URL(file, SAMPLES))).games[number - 1];
const MANY_MEN = "1BAADKEGCDCFLFJOLFKJHGCCDOLHLGFDFCIJCEIFHRDCCCICCDEHGCGCFFCEECDTCCCE23io";

test("allowing a mate in one is a blunder, even for a side that is far behind", async () => {
  const game = readLink("1FAAePHZYfLFmtalIMCtNrJrdtlf").game();
  const [review] = await game.review({ nodes: 10_000, from: 18 });
  assert.deepEqual([review.move.id, review.grade, review.themes[0]], ["a4b4", "blunder", "mate"]);
  assert.match(review.message, /is checkmate/);
});

test("dropping two men is a mistake each time, in the review and when it is tried alone", async () => {
  const record = readLink(MANY_MEN);
  const game = record.game();
  const reviews = await game.review({ nodes: 10_000 });
  for (const ply of [30, 42, 50]) {
    assert.ok(isMistake(reviews[ply]), `${ply}: ${reviews[ply].grade}`);
    assert.match(reviews[ply].message, /loses \d men|gives \d and takes \d/);
    const [alone] = await game.at(ply + 1).review({ nodes: 10_000, from: ply });
    assert.ok(isMistake(alone), `${ply} alone: ${alone.grade}`);
  }
  const white = reviews.filter(({ move, forced }) => move.side === "white" && !forced);
  assert.ok(white.reduce((sum, { accuracy }) => sum + accuracy, 0) / white.length < 88);
  assert.equal(turningPoint(record, reviews).move.side, "white");
});

test("a move is judged by what the game went on to show", async () => {
  const game = new Game("english", { fen: "B:W23,27,31,32:B1,2,12,15" });
  for (const move of ["12-16", "23-19", "15x24", "27x20x11"]) game.play(move);
  const [first, second] = await game.review({ depth: 1 });
  assert.deepEqual(first.line.slice(1), second.bestLine);
  assert.equal(first.grade, "blunder");
});

test("neither the workers nor the first ply change a review of several stretches", async (t) => {
  const game = readLink(MANY_MEN).game().at(30);
  const alone = await game.review({ nodes: 500 });
  assert.deepEqual(await game.review({ nodes: 500, from: 7 }), alone.slice(7));
  setWorkers(3);
  t.after(() => setWorkers(1));
  const reported = [];
  const onProgress = ({ review }) => reported.push(review);
  assert.deepEqual(await game.review({ nodes: 500, onProgress }), alone);
  assert.deepEqual(reported, alone);
});

test("the turning point is the loser's worst move on the way from level to lost", () => {
  const record = new Game("english").toRecord();
  // Black's chances with the best move and with its own. White makes no fault but the second.
  const black = [
    [0.5, 0.1],
    [0.5, 0.5],
    [0.5, 0.43],
    [0.43, 0.3],
    [0.3, 0.2],
    [0.2, 0],
  ];
  const reviews = black.map(([bestChances, chances], index) => {
    const grade = chances < bestChances ? "good" : "best";
    return { ply: 2 * index, move: { side: "black" }, grade, bestChances, chances };
  });
  const turn = (result, count) => {
    record.result = result;
    return turningPoint(record, reviews.slice(0, count))?.ply;
  };
  assert.deepEqual([turn("0-1"), turn("*"), turn("0-1", 3)], [6, 6, 4]);
  assert.deepEqual([turn("1/2-1/2"), turn("1-0"), turn("*", 3)], [undefined, undefined, undefined]);
});

for (const [file, loser] of [
  ["pdn/succeed/090417ronde12.pdn", "black"],
  ["gib/kbs-2015-chuseok.gib", "han"],
]) {
  test(`the slide in ${file} has a turning point`, needsSamples, async () => {
    const record = sample(file, 1);
    const turn = turningPoint(record, await record.game().review({ nodes: 10_000, from: 48 }));
    assert.equal(turn.move.side, loser);
    assert.ok(turn.bestChances > turn.chances && turn.best.id !== turn.move.id);
  });
}

test("Tinsley's sound 3-7 is not condemned", needsSamples, async () => {
  const reviews = await sample("pdn/succeed/tinsley.pdn", 3)
    .game()
    .review({ nodes: 40_000, from: 22 });
  assert.deepEqual([reviews[0].move.id, isMistake(reviews[0])], ["3-7", false]);
});
