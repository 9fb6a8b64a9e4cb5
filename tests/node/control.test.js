// The options that let a program drive the search, and what a game tells such a program.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Game, setWorkers, variants } from "../../dist/index.js";
import { root, runModule } from "../support/project.js";

const workers = [];
process.on("worker", (worker) => workers.push(worker));

const played = (variant, moves, options) => {
  const game = new Game(variant, options);
  for (const move of moves.split(" ")) game.play(move);
  return game;
};

/** Thinks without a limit of time, and is stopped once it has reported this depth. */
function thinkTo(game, depth, options) {
  const stop = new AbortController();
  const onProgress = (found) => found.depth >= depth && stop.abort();
  return game.suggest({ timeMs: Infinity, stop: stop.signal, onProgress, ...options });
}

test("a stop resolves with the best answer so far, in every game", async () => {
  for (const { id } of variants) {
    const game = new Game(id);
    const { move, depth } = await thinkTo(game, 3);
    assert.ok(depth >= 3 && game.validate(move).legal, id);
  }
  assert.equal(workers.length, 1);
});

test("a stop that comes before the search still gives a move", async () => {
  const game = new Game("janggi");
  const { move, nodes } = await game.suggest({ timeMs: Infinity, stop: AbortSignal.abort() });
  assert.ok(game.validate(move).legal && nodes < 3000);
});

test("a stop that never comes changes nothing", async () => {
  const game = new Game("russian");
  const limits = { nodes: 200_000 };
  const { line, score } = await game.suggest({ ...limits, stop: new AbortController().signal });
  const usual = await game.suggest(limits);
  assert.deepEqual([line, score], [usual.line, usual.score]);
});

test("a stopped search leaves its table to the next", async () => {
  const game = new Game("international");
  async function nodesToDepth9() {
    const stop = new AbortController();
    let nodes;
    function onProgress(found) {
      if (found.depth === 9) nodes = found.nodes;
      if (found.depth === 15) stop.abort();
    }
    await game.suggest({ timeMs: Infinity, stop: stop.signal, onProgress, seed: 1 });
    return nodes;
  }
  const [fresh, again] = [await nodesToDepth9(), await nodesToDepth9()];
  assert.ok(again < fresh / 2, `${again} after ${fresh}`);
});

test("with no workers, a search pauses so that a timer can stop it", async () => {
  const code = `
    process.getBuiltinModule = undefined;
    const { Game } = await import("hansu");
    const [game, stop] = [new Game("janggi"), new AbortController()];
    const onProgress = () => setTimeout(() => stop.abort());
    const { move } = await game.suggest({ timeMs: Infinity, stop: stop.signal, onProgress });
    console.log(game.validate(move).legal);`;
  assert.equal(await runModule(root, code), "true");
});

test("a clock that is nearly out leaves time for the first ply only", async () => {
  for (const { id } of variants) {
    const game = new Game(id);
    const { move, nodes } = await game.suggest({ clock: { remainingMs: 50, incrementMs: 9000 } });
    assert.ok(game.validate(move).legal && nodes < 3000, id);
  }
});

test("the time that a request waits in the queue is taken off its clock", async () => {
  const game = new Game("janggi");
  const before = game.suggest({ timeMs: 700 });
  const { nodes } = await game.suggest({ clock: { remainingMs: 600, movesToGo: 1 } });
  assert.ok(nodes < 3000, `${nodes}`);
  await before;
});

test("moves, in any form, are the only ones searched", async () => {
  const game = new Game("janggi");
  const moves = [game.validate("a1a2").move, { from: "b1", to: "a3" }, "pass"];
  const { lines } = await game.suggest({ moves, lines: 9, nodes: 3000 });
  assert.deepEqual(lines.map(({ move }) => move.id).sort(), ["a1a2", "b1a3", "e2e2"]);
  const refusal = { code: "illegal-move", reason: "cannon-needs-screen" };
  await assert.rejects(game.suggest({ moves: ["a1a2", "b3b7"] }), refusal);
  await assert.rejects(game.suggest({ moves: [5] }), { code: "bad-move" });
});

test("a bad option is refused by name", async () => {
  const game = played("english", "11-15");
  const bad = [
    [{ timeMs: Infinity }, /Infinity only with stop or signal/],
    [{ stop: true }, /stop must be an AbortSignal/],
    [{ clock: 5 }, /clock must be an object/],
    [{ clock: {} }, /clock\.remainingMs/],
    [{ clock: { remainingMs: -1 } }, /clock\.remainingMs/],
    [{ clock: { remainingMs: 1, movesToGo: 0 } }, /clock\.movesToGo/],
    [{ clock: { remainingMs: 1, increment: 1 } }, /no option "clock\.increment"/],
    [{ moves: [] }, /moves must be an array of at least one/],
    [{ moves: "23-19" }, /moves must be an array/],
  ];
  for (const [options, message] of bad) {
    await assert.rejects(game.suggest(options), { code: "bad-option", message });
  }
  await assert.rejects(game.review({ moves: ["11-15"] }), { message: /no option "moves"/ });
  for (const count of [0, 1.5, "2", undefined]) {
    assert.throws(() => setWorkers(count), { code: "bad-option" });
  }
});

test("an answer and each of its lines say what is proven", async () => {
  const game = new Game("janggi", { fen: "4k4/R8/9/9/9/8R/9/9/3K5/9 w - - 0 30" });
  const { proven, lines } = await game.suggest({ depth: 3 });
  assert.deepEqual([proven, lines[0].proven], ["win", "win"]);
  assert.equal((await new Game("janggi").suggest({ depth: 3 })).proven, null);
});

test("the book answers only when asked, and a game without one is searched", async () => {
  const game = new Game("janggi");
  const { book, nodes, move } = await game.suggest({ book: true });
  assert.deepEqual([book, nodes, game.validate(move).legal], [true, 0, true]);
  assert.equal((await game.suggest({ nodes: 100 })).book, false);
  assert.equal(
    (await new Game("chinese-checkers").suggest({ book: true, nodes: 100 })).book,
    false,
  );
});

test("a second worker serves a request that was waiting, and ends when it is not wanted", async () => {
  const game = played("english", "11-15 23-19 8-11 22-17");
  const alone = await game.review({ nodes: 2000 });
  const stop = new AbortController();
  const endless = game.suggest({ timeMs: Infinity, stop: stop.signal });
  const waiting = game.suggest({ nodes: 2000 });
  const started = workers.length;
  setWorkers(2);
  await waiting;
  stop.abort();
  await endless;
  assert.deepEqual(await game.review({ nodes: 2000 }), alone);
  assert.equal(workers.length, started + 1);

  const ended = Promise.any(workers.slice(-2).map((worker) => once(worker, "exit")));
  setWorkers(1);
  await Promise.all([ended, game.suggest({ nodes: 2000 })]);
});

test("a key is the same whatever the counters and the way there", () => {
  const start = new Game("janggi");
  const back = played("janggi", "a1a2 a10a9 a2a1 a9a10");
  assert.notEqual(back.fen, start.fen);
  assert.equal(back.key, start.key);
  assert.notEqual(played("janggi", "pass").key, start.key);
  assert.equal(
    played("english", "9-13 24-20 11-15").key,
    played("english", "11-15 24-20 9-13").key,
  );
  // A soldier that has moved may do more than one that has not.
  const returned = played("eopgi-1", "a4b4 a10a9 b4a4 a9a10");
  assert.notEqual(returned.key, new Game("eopgi-1").key);
  for (const { id } of variants) {
    const game = new Game(id);
    const keys = game.legalMoves().map((move) => played(id, move.id).key);
    assert.equal(new Set([game.key, ...keys]).size, keys.length + 1, id);
  }
});

test("a game as a string is its board", () => {
  const russian = new Game("russian", { fen: "W:WKa1,c3:Bb8,Kh6" });
  const expected = [
    "  8    b   .   .   .",
    "  7  .   .   .   .",
    "  6    .   .   .   B",
    "  5  .   .   .   .",
    "  4    .   .   .   .",
    "  3  .   w   .   .",
    "  2    .   .   .   .",
    "  1  W   .   .   .",
    "     a b c d e f g h",
  ];
  assert.equal(String(russian), expected.join("\n"));
  assert.match(`${new Game("janggi")}`, /^ 10 {2}r n b a \. a b n r\n/);
  for (const { id, board } of variants) {
    const game = new Game(id);
    assert.equal(String(game).match(/\./g).length, board.squares.length - game.pieces.length, id);
  }
});

test("perft refuses at once a count that would not end", () => {
  for (const { id } of variants) {
    assert.throws(() => new Game(id).perft(30), { code: "too-large", message: /depth 30/ });
  }
  assert.equal(new Game("international", { fen: "W:W28:B33" }).perft(64), 0);
});
