import assert from "node:assert/strict";
import { test } from "node:test";
import { GameRecord, readGames, readLink, writeGames, writeLink } from "../../dist/index.js";
import { root, runModule } from "../support/project.js";
import { only, outline } from "../support/records.js";

const KINGS = '[GameType "20"]\n[FEN "W:WK46:BK1"]\n';
const ROUND = ["46-41", "1-6", "41-46", "6-1"];

function survives(record) {
  const copies = ["pdn", "json"].map((format) => only(writeGames([record], format)));
  for (const copy of [...copies, readLink(writeLink(record))]) {
    assert.deepEqual(outline(copy), outline(record));
  }
}

function tooLarge(text) {
  const { games, errors } = readGames(`${text}\n\n[Event "next"]\n1. 32-28`);
  assert.deepEqual([games.length, errors.map(({ code }) => code)], [1, ["too-large"]]);
}

test("a game may have 20,000 plies", () => {
  const text = KINGS + `${ROUND.join(" ")} `.repeat(5000);
  survives(only(text));
  tooLarge(`${text} 46-41`);
  let node = new GameRecord("international", { fen: "W:WK46:BK1", rules: { adjudicate: false } })
    .root;
  for (let ply = 0; ply < 20_000; ply++) node = node.add(ROUND[ply % 4]);
  assert.throws(() => node.add("46-41"), { code: "too-large" });
});

test("variations may be nested 200 deep", () => {
  const nested = (depth) => {
    const lines = Array.from(
      { length: depth },
      (_, ply) => `${["46-37", "1-7", "41-47", "6-11"][ply % 4]} (${ROUND[ply % 4]} `,
    );
    return KINGS + lines.join("") + ")".repeat(depth);
  };
  const record = only(nested(200));
  survives(record);
  tooLarge(nested(201));
  tooLarge(`${KINGS}46-41 ${"(".repeat(1e6)}`);

  let node = record.root;
  while (node.children[1]) node = node.children[1];
  node.add("46-37");
  node.add("46-41");
  for (const format of ["pdn", "json"])
    assert.throws(() => writeGames([record], format), { code: "too-large" });
  const moves = `${'[{"move":"11-15","variations":['.repeat(300)}${"]}]".repeat(300)}`;
  assert.equal(
    readGames(`{"version":1,"variant":"english","moves":${moves}}`).errors[0].code,
    "too-large",
  );
});

test("a file may have 64 MB, and a FEN or a move 1,000 characters", () => {
  assert.throws(() => readGames(new Uint8Array(64 * 1024 * 1024 + 1)), { code: "too-large" });
  tooLarge(`[FEN "W:W${"31,".repeat(400)}"] *`);
  tooLarge(`[Event "a"] 1. 32-28${"x19".repeat(400)}`);
});

test("a large file is read in little memory, and leaves none in the wasm", async () => {
  const code = `
    import assert from "node:assert/strict";
    const memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        memories.push(new WeakRef(this.exports.memory));
      }
    };
    const { Game, readGames, writeGames } = await import("hansu");
    const game = new Game("international");
    for (let ply = 0; ply < 100 && !game.outcome; ply++) game.play(game.legalMoves().at(-1));
    const text = writeGames([game.toRecord()], "pdn");
    const copies = Math.ceil(20e6 / text.length);
    const { games } = readGames(Buffer.from(text.repeat(copies)));
    assert.equal(games.length, copies);
    assert.ok(process.resourceUsage().maxRSS < 500_000);
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    assert.ok(memories.every((memory) => (memory.deref()?.buffer.byteLength ?? 0) < 8e6));
    assert.equal(games.at(-1).game().fen, game.fen);`;
  await runModule(root, code, "--expose-gc");
});

test("a game has at most 100 warnings", () => {
  assert.equal(readGames(`32-28 ${"(x)".repeat(1000)}`).warnings.length, 100);
});

test("a game may have 8 MB, in any format", () => {
  const comment = "x".repeat(8 * 1024 * 1024);
  tooLarge(`1. 32-28 {${comment}}`);
  const game = `{"version":1,"variant":"english","moves":[],"comment":"${comment}"}`;
  assert.equal(readGames(game).errors[0].code, "too-large");
  const record = new GameRecord("english");
  record.root.comment = comment;
  for (const format of ["pdn", "json"]) {
    assert.throws(() => writeGames([record], format), { code: "too-large" });
  }
});

test("reading stops at a file that takes far more work than its size", () => {
  const kings = "W:WKe4:Ba5,f7,e5,f2,e3,Kd1,d6,g5,g3,d4,c5,b3,f4,c2,f8,h6";
  const otherKings = kings.replace("a5", "Ka5");
  const position = (fen) => `[GameType "30"][FEN "${fen}"] 1. e4-e3 *\n`;
  for (const text of [
    '[Event ""] 32-29 *'.repeat(100_000),
    (position(kings) + position(otherKings)).repeat(1000),
  ]) {
    const { errors } = readGames(`1. 32-28 *\n${text}`);
    assert.equal(errors.at(-1).code, "too-large");
    assert.match(errors.at(-1).message, /rest was not read/);
  }
});

test("long captures in variations come out as the moves that a game gives", () => {
  const record = only(`[FEN "W:W42,47,50:B1,28,38,44,34"]
    1. 42x22 (50x30 1-6 (1-7 42x22) 42x22) 1-6 2. 50x30`);
  const nodes = [record.root];
  for (const node of nodes) nodes.push(...node.children);
  assert.equal(nodes.filter(({ move }) => move?.captures.length > 1).length, 5);
  for (const { parent, move } of nodes.slice(1)) {
    assert.deepEqual(move, parent.game().play(move.id));
  }
});
