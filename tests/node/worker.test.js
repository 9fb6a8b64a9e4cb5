// The search's queue and its worker, in Node.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, HansuError } from "../../dist/index.js";
import { eagerFiles } from "../../tools/build/size.mjs";
import { filesIn } from "../../tools/build/system.mjs";
import { folderWith, root, runModule } from "../support/project.js";

const QUICK = { nodes: 2000, seed: 1 };
/** A search that outlasts the tests unless it is stopped. */
const ENDLESS = { timeMs: 3_600_000 };

const game = new Game("janggi");
const workers = [];
process.on("worker", (worker) => workers.push(worker));

async function stillWorks() {
  assert.ok(game.validate((await game.suggest(QUICK)).move).legal);
}

/** Starts an endless search, and returns it once it is thinking. */
function thinking(options) {
  return new Promise((resolve, reject) => {
    const request = game.suggest({
      ...ENDLESS,
      ...options,
      onProgress: () => resolve({ request }),
    });
    request.catch(reject);
  });
}

test("requests of many games are answered in order by one worker", async () => {
  const order = [];
  const games = ["janggi", "english", "international", "janggi"].map((id) => new Game(id));
  await stillWorks();
  await Promise.all(
    games.map(async (each, index) => {
      assert.ok(each.validate((await each.suggest(QUICK)).move).legal);
      order.push(index);
    }),
  );
  assert.deepEqual(order, [0, 1, 2, 3]);
  assert.equal(workers.length, 1);
});

test("an abort rejects with its reason, ends the thinking, and spares the other requests", async () => {
  const stop = new AbortController();
  const { request } = await thinking({ signal: stop.signal });
  const next = stillWorks();
  const ended = once(workers.at(-1), "exit");
  stop.abort("enough");
  await assert.rejects(request, (reason) => reason === "enough");
  await Promise.all([ended, next]);
});

test("a waiting request is aborted at once, while the one before it thinks on", async () => {
  const [first, second] = [new AbortController(), new AbortController()];
  const { request } = await thinking({ signal: first.signal });
  const waiting = game.suggest({ ...ENDLESS, signal: second.signal });
  second.abort();
  await assert.rejects(waiting, { name: "AbortError" });
  first.abort("mine");
  await assert.rejects(request, (reason) => reason === "mine");
  await stillWorks();
});

test("a signal that is already aborted starts nothing", async () => {
  await stillWorks();
  const started = workers.length;
  await assert.rejects(game.suggest({ ...ENDLESS, signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
  await stillWorks();
  assert.equal(workers.length, started);
});

test("an onProgress that throws rejects its own request only", async () => {
  const mine = new Error("mine");
  const onProgress = () => {
    throw mine;
  };
  const request = game.suggest({ ...ENDLESS, onProgress });
  await Promise.all([assert.rejects(request, (error) => error === mine), stillWorks()]);
});

test("a worker that dies costs one request", async () => {
  const { request } = await thinking();
  workers.at(-1).terminate();
  const failed = (error) => error instanceof HansuError && error.code === "load-failed";
  await Promise.all([assert.rejects(request, failed), stillWorks()]);
});

test("Node stays alive for each request, and exits after an abort", async () => {
  const code = `
    import { Game } from "hansu";
    const game = new Game("english");
    game.suggest({ nodes: 2000 }).then(() => setTimeout(async () => {
      await game.suggest({ timeMs: 200 });
      const stop = new AbortController();
      const options = { timeMs: ${ENDLESS.timeMs}, signal: stop.signal, onProgress: () => stop.abort() };
      game.suggest(options).catch((error) => console.log(error.name));
    }, 50));`;
  assert.equal(await runModule(root, code), "AbortError");
});

/** Takes workers away, and keeps each wasm instance's exports in `instances`. */
const IN_THIS_THREAD = `
  process.getBuiltinModule = undefined;
  const instances = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      instances.push({ ...Reflect.construct(target, args).exports });
      return { exports: instances.at(-1) };
    },
  });
  const { Game, variants } = await import("hansu");
  const game = new Game("janggi");`;

test("with no workers, the calling thread gives the same answer, and can be aborted", async () => {
  const code = `${IN_THIS_THREAD}
    const stop = new AbortController();
    const options = { timeMs: ${ENDLESS.timeMs}, signal: stop.signal, onProgress: () => stop.abort() };
    const aborted = await game.suggest(options).catch((error) => error.name);
    const { move, score } = await game.suggest(${JSON.stringify(QUICK)});
    console.log(aborted, move.id, score);`;
  const { move, score } = await game.suggest(QUICK);
  assert.equal(await runModule(root, code), `AbortError ${move.id} ${score}`);
});

test("after a trap in the wasm, the next request gets a fresh engine", async () => {
  const code = `${IN_THIS_THREAD}
    await game.suggest({ nodes: 2000 });
    instances.at(-1).think = () => { throw new WebAssembly.RuntimeError("unreachable"); };
    const answers = await Promise.allSettled([1, 2].map(() => game.suggest({ nodes: 2000 })));
    console.log(answers[0].reason.code, answers[1].status);`;
  assert.equal(await runModule(root, code), "load-failed fulfilled");
});

test("the search stays within 64 MB, whatever it has searched", async () => {
  const code = `${IN_THIS_THREAD}
    for (const { id } of variants) await new Game(id).suggest({ timeMs: 100 });
    await new Game("english", { fen: "B:WK1,K5:BK28,K32" }).suggest({ timeMs: 100 });
    console.log(instances.at(-1).memory.buffer.byteLength);`;
  const bytes = Number(await runModule(root, code));
  assert.ok(bytes > 0 && bytes <= 64e6, `${bytes} bytes`);
});

test("a chunk that is missing gives load-failed, and is tried again", async () => {
  const dist = join(root, "dist");
  const copy = folderWith({ "package.json": '{"type":"module"}' });
  const eager = eagerFiles(dist);
  const lazy = filesIn(join(dist, "chunks")).map((file) => `chunks/${file}`);
  const restore = (paths) => {
    for (const path of paths) cpSync(join(dist, path), join(copy, path));
  };
  restore(["index.js", ...lazy.filter((path) => eager.includes(join(dist, path)))]);
  const other = new (await import(pathToFileURL(join(copy, "index.js")))).Game("janggi");
  await assert.rejects(other.suggest(QUICK), { name: "HansuError", code: "load-failed" });
  restore(lazy);
  assert.ok(other.validate((await other.suggest(QUICK)).move).legal);
});
