import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, readFen, variants, writeFen } from "../../dist/index.js";
import { ids, played, snapshot, thrown, VARIANTS, wander } from "../support/games.js";

test("variants describes each game as it starts", () => {
  assert.equal(variants.length, 14);
  for (const { id, name, names, sides, kinds } of variants) {
    const game = new Game(id);
    assert.ok(name === names.en && /[가-힣]/.test(names.ko));
    assert.deepEqual([game.variant, game.turn, game.fen], [id, sides[0], game.startFen]);
    assert.deepEqual([game.outcome, game.inCheck, game.history], [null, false, []]);
    assert.ok(game.sides.every((side) => sides.includes(side)));
    assert.ok(game.pieces.every((piece) => kinds.includes(piece.kinds[0])));
    assert.equal(game.perft(1), game.legalMoves().length);
  }
});

test("rules has every option filled in, and can start another game", () => {
  assert.deepEqual(new Game("english").rules, {
    adjudicate: true,
    quietRule: "capture-or-crowning",
  });
  assert.deepEqual(new Game("eopgi-1", { rules: { preset: "traditional", restack: true } }).rules, {
    preset: "traditional",
    adjudicate: true,
    bikjang: true,
    countPoints: false,
    repetitions: 3,
    quietPlies: 100,
    shuttling: false,
    komi: 1.5,
    maxPlies: null,
    bikjangUnder: null,
    guardStacking: false,
    soldierRetreat: false,
    restack: true,
    soldierApproach: false,
  });
  for (const id of VARIANTS) {
    const { rules } = new Game(id);
    assert.deepEqual(new Game(id, { rules }).rules, rules);
  }
  assert.equal(new Game("janggi", { rules: { komi: -0.1 } }).rules.komi, -0.1);
});

test("a move is plain, read-only data", () => {
  const game = new Game("english", { fen: "B:W18,26,5:B15" });
  const move = game.play("15x31");
  assert.deepEqual(move, {
    id: "15x22x31",
    notation: "15x31",
    side: "black",
    kind: "plain",
    pieces: ["man"],
    crowns: true,
    from: "15",
    to: "31",
    path: ["22", "31"],
    captures: ["18", "26"],
  });
  assert.throws(() => move.path.push("1"), TypeError);
  assert.throws(() => Object.assign(game.rules, { adjudicate: false }), TypeError);
  game.history.pop();
  game.legalMoves().pop();
  assert.deepEqual([game.history, game.legalMoves().length], [[move], 1]);
});

test("a move is given in any of its forms", () => {
  for (const id of VARIANTS) {
    const game = wander(new Game(id), 1, 12);
    for (const move of game.legalMoves()) {
      const leave = move.kind === "unstack" ? move.pieces[0] : undefined;
      const squares = { from: move.from, to: move.to, leave };
      for (const form of [move, structuredClone(move), move.id, move.notation, squares]) {
        assert.deepEqual(game.validate(form).move, move);
      }
    }
  }
});

test("Eopgi shows stacks, unmoved soldiers and when stacking opens", () => {
  const game = played("eopgi-1", "a1b1 a7a6");
  const on = (square) => game.pieces.find((piece) => piece.square === square);
  assert.deepEqual(on("b1"), { square: "b1", side: "cho", kinds: ["chariot", "horse"] });
  assert.deepEqual([on("a4").unmoved, on("a6").unmoved], [true, undefined]);
  const { kind, pieces } = game.validate({ from: "b1", to: "c3" }).move;
  assert.deepEqual([kind, pieces], ["carry", ["chariot", "horse"]]);
  assert.equal(game.play({ from: "b1", to: "c3", leave: "horse" }).id, "b1c3n");

  const second = new Game("eopgi-2");
  const waits = Array.from({ length: 7 }, () => wander(second, 0, 1).movesUntilStacking);
  assert.deepEqual(waits, [3, 2, 2, 1, 1, 0, 0]);
});

test("legalMoves takes a square", () => {
  const game = new Game("janggi");
  assert.deepEqual(ids(game.legalMoves("b1")), ["b1a3", "b1c3"]);
  assert.deepEqual(game.legalMoves(" B1"), game.legalMoves("b1"));
  assert.deepEqual([game.legalMoves("e5"), game.legalMoves("b10")], [[], []]);
  thrown("bad-move", () => game.legalMoves("z9"), /z9/);
});

test("points, captured and inCheck follow the game", () => {
  const game = played("janggi", "a4b4 a7b7 a1a10 e9e10 a10b10 d10d9 b10c10");
  assert.deepEqual(game.points, { cho: 72, han: 52.5 });
  const lost = ["chariot", "horse", "elephant"].map((kind) => ({ side: "han", kind }));
  assert.deepEqual([game.captured, game.inCheck], [lost, true]);
  assert.equal(new Game("russian").points, null);
});

test("validate gives the outcome that a move would cause, and changes nothing", () => {
  const game = played("janggi", "pass");
  const before = snapshot(game);
  const outcome = { winner: "han", winners: ["han"], reason: "passes", byPoints: true };
  assert.deepEqual(game.validate("pass").outcome, outcome);
  assert.equal(game.validate("a7a6").outcome, null);
  const { message, ...refusal } = game.validate("b8b4");
  const expected = { code: "illegal-move", reason: "cannon-needs-screen", candidates: [] };
  assert.deepEqual(refusal, { legal: false, ...expected });
  assert.equal(thrown("illegal-move", () => game.play("b8b4")).message, message);
  assert.deepEqual(snapshot(game), before);
});

test("undo, at and clone give each earlier state", () => {
  for (const id of VARIANTS) {
    const game = new Game(id);
    const states = [snapshot(game)];
    while (states.length < 30 && !game.outcome) states.push(snapshot(wander(game, 2, 1)));
    const [copy, last] = [game.clone(), states.at(-1)];
    while (states.length > 1) {
      assert.deepEqual(game.undo(), states.pop().history.at(-1));
      assert.deepEqual(snapshot(game), states.at(-1));
      assert.deepEqual(snapshot(copy.at(states.length - 1)), states.at(-1));
    }
    assert.equal(game.undo(), null);
    assert.deepEqual(snapshot(copy), last);
  }
});

test("a declared ending stops the game until undo lifts it", () => {
  for (const [declare, winner, reason] of [
    [(game) => game.resign("white"), "black", "resignation"],
    [(game) => game.timeout("black"), "white", "time"],
    [(game) => game.agreeDraw(), null, "agreement"],
  ]) {
    const game = played("english", "11-15");
    const before = snapshot(game);
    declare(game);
    const outcome = { winner, winners: winner ? [winner] : [], reason, byPoints: false };
    assert.deepEqual([game.outcome, game.clone().outcome], [outcome, outcome]);
    assert.deepEqual(game.legalMoves(), []);
    thrown("game-over", () => game.play("22-18"));
    thrown("game-over", () => declare(game));
    assert.equal(game.undo(), null);
    assert.deepEqual(snapshot(game), before);
  }
});

test("a listener hears every change and nothing else", () => {
  const game = new Game("english");
  const heard = [];
  const stop = game.subscribe((changed) => heard.push(changed.history.length));
  game.undo();
  game.validate("11-15");
  thrown("illegal-move", () => game.play("11-18"));
  game.clone().play("11-15");
  game.play("11-15");
  game.resign("white");
  game.undo();
  game.undo();
  stop();
  game.play("11-15");
  assert.deepEqual(heard, [1, 1, 1, 0]);
});

test("a listener may throw, unsubscribe another, or move", (t) => {
  const report = t.mock.method(console, "error", () => {});
  const game = new Game("english");
  game.subscribe(() => {
    stop();
    if (game.turn === "white") game.play("22-18");
    else throw new Error("mine");
  });
  const stop = game.subscribe(() => assert.fail("unsubscribed"));
  assert.equal(game.play("11-15").id, "11-15");
  assert.equal(game.history.length, 2);
  assert.deepEqual(
    report.mock.calls.map((call) => call.arguments[0].message),
    ["mine"],
  );
});

test("a game works inside a Proxy, as frameworks wrap it", () => {
  const game = new Proxy(new Game("janggi"), {});
  game.play("a4b4");
  assert.equal(game.clone().turn, "han");
});

test("the ballot plays three moves: the same for a seed, and any without one", () => {
  const opening = (options) => new Game("english", options).history.map(({ id }) => id).join(" ");
  assert.equal(opening({ ballot: "tournament", seed: 1 }), "10-14 24-20 14-18");
  assert.equal(opening({ ballot: false }), "");
  assert.ok(new Set(Array.from({ length: 20 }, () => opening({ ballot: true }))).size > 1);
});

test("routes lists each way round, that of the id first", () => {
  const game = new Game("english", { fen: "B:W6,7,14,15:BK2" });
  assert.deepEqual(game.routes("2x2"), [
    { path: ["9", "18", "11", "2"], captures: ["6", "14", "15", "7"] },
    { path: ["11", "18", "9", "2"], captures: ["7", "15", "14", "6"] },
  ]);
});

test("readFen and writeFen turn a FEN into pieces and back, possible or not", () => {
  for (const id of VARIANTS) {
    const { fen, pieces, turn } = new Game(id);
    assert.deepEqual(readFen(id, fen), { pieces, turn });
    assert.equal(writeFen(id, { pieces, turn }), fen);
  }
  assert.equal(writeFen("janggi", { pieces: [], turn: "han" }), "9/9/9/9/9/9/9/9/9/9 b - - 0 1");
  const chariot = { square: "1", side: "white", kinds: ["chariot"] };
  thrown("bad-position", () => writeFen("english", { pieces: [chariot], turn: "white" }));
  thrown("bad-position", () => readFen("english", "W:W33:B1"), /33/);
});

test("hundreds of games played in turns are each as if played alone", () => {
  const start = (seed) => new Game(VARIANTS[seed % VARIANTS.length]);
  const games = Array.from({ length: 600 }, (_, seed) => start(seed));
  const steps = [
    (game, seed) => wander(game, seed, 5),
    (game) => game.undo(),
    (game, seed) => wander(game, seed, 3),
    (game, seed) => seed % 2 && !game.outcome && game.resign(game.turn),
    (game, seed) => seed % 4 === 1 && game.undo(),
  ];
  for (const step of steps) games.forEach(step);
  const together = games.map(snapshot);
  together.forEach((state, seed) => {
    const alone = start(seed);
    for (const step of steps) step(alone, seed);
    assert.deepEqual(state, snapshot(alone));
  });
});

test("a game remembers its counts while hundreds of others are made", () => {
  const game = new Game("janggi");
  for (const move of "a1a2 a7a6 a2a1 a6b6 a1a2 b6b5 a2a1 i7i6 a1a2".split(" ")) {
    for (let other = 0; other < 300; other++) new Game("english");
    game.play(move);
  }
  assert.equal(game.outcome.reason, "shuttling");
});
