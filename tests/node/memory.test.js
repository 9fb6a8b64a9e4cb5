import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { MODULES } from "../../tools/build/wasm.mjs";
import { root, runModule } from "../support/project.js";

test("100,000 short games in one loop, all kept, stay under 400 MB", async (t) => {
  const code = `
    import { Game, variants } from "hansu";
    const games = [];
    for (let i = 0; i < 100_000; i++) {
      const game = new Game(variants[i % variants.length].id);
      for (let ply = 0; ply < 4; ply++) game.play(game.legalMoves()[0]);
      games.push(game);
    }
    if (games[0].history.length !== 4) throw new Error("The first game has changed");
    console.log(process.resourceUsage().maxRSS * 1024);`;
  const bytes = Number(await runModule(root, code));
  t.diagnostic(`${Math.round(bytes / 1e6)} MB`);
  assert.ok(bytes > 0 && bytes < 400e6, `${bytes} bytes`);
});

test("10,000 calls with arguments of the wrong shape leak nothing and break nothing", async () => {
  const code = `
    import assert from "node:assert/strict";
    import { Game, HansuError, readGames, writeGames } from "hansu";

    const game = new Game("janggi");
    const start = game.fen;
    const circle = {};
    circle.self = circle;
    const junk = [
      true, NaN, -1.5, 10n, Symbol("junk"), () => {}, circle, [[null]], { from: 1, to: {} },
      { id: 7 }, "\\ud800".repeat(900), Object.assign(Object.create(null), { junk: 1 }),
    ];
    const calls = [
      (x) => new Game(x),
      (x) => new Game("janggi", x),
      (x) => new Game("janggi", { fen: x }),
      (x) => new Game("janggi", { rules: x }),
      (x) => new Game("janggi", { rules: { preset: x } }),
      (x) => new Game("janggi", { setup: { cho: x } }),
      (x) => game.play(x),
      (x) => game.legalMoves(x),
      (x) => game.resign(x),
      (x) => game.timeout(x),
      (x) => game.perft(x),
      (x) => game.suggest(x),
      (x) => game.suggest({ nodes: x }),
      (x) => Game.fromJSON(x),
      (x) => Game.fromJSON({ ...game.toJSON(), moves: x }),
      (x) => readGames("1. 32-28 *", { variant: x }),
      (x) => writeGames(x, "pdn"),
    ];

    async function misuse(times) {
      for (let i = 0; i < times; i++) {
        const [call, x] = [calls[i % calls.length], junk[i % junk.length]];
        assert.equal(game.validate(x).legal, false);
        await assert.rejects(async () => call(x), HansuError, call + " with junk " + (i % junk.length));
      }
      gc();
      gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    const settled = await misuse(2000);
    const grown = (await misuse(10_000)) - settled;

    assert.equal(game.fen, start);
    assert.equal(game.perft(2), 1024);
    game.play((await game.suggest({ nodes: 2000 })).move);
    console.log(grown);`;
  const bytes = Number(await runModule(root, code, "--expose-gc"));
  assert.ok(bytes < 500_000, `memory grew by ${bytes} bytes`);
});

test("no module takes or gives an externref, on which Node 20's optimiser can abort", () => {
  for (const name of Object.keys(MODULES)) {
    const module = new WebAssembly.Module(readFileSync(join(root, `www/generated/${name}.bin`)));
    const parts = [...WebAssembly.Module.imports(module), ...WebAssembly.Module.exports(module)];
    const tables = parts.filter((part) => part.name.includes("externref"));
    assert.deepEqual(tables, [], name);
  }
});
