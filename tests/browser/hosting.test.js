// The library on other people's pages: other origins, strict policies, workers, bad networks.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { bundle } from "../../tools/build/bundle.mjs";
import { dist, serve, useBrowser } from "../support/browser.js";
import { folderWith } from "../support/project.js";

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
const browser = useBrowser({ headers: { "access-control-allow-origin": "*" } });

/** A module whose `suggest()` gives true for a legal move, or else the error's code. */
const user = (library) => `
  import { Game } from "${library}";
  const game = new Game("janggi");
  globalThis.suggest = () => game.suggest({ nodes: 2000 }).then(
    ({ move }) => game.validate(move).legal,
    (error) => error.code,
  );`;

/** Opens a page that runs `script`, on an origin of its own that also serves dist/. */
async function host(t, script, { body = "", pages, ...options } = {}) {
  const html = `<!doctype html><script type="module" src="user.js"></script><body>${body}`;
  const server = await serve(dist, {
    ...options,
    pages: { "/": html, "/user.js": script, ...pages },
  });
  t.after(server.close);
  return browser.open(t, server.url);
}

async function searchesInWorker(page) {
  const worker = page.waitForEvent("worker");
  assert.equal(await page.evaluate(() => suggest()), true);
  await worker;
}

test("it searches in a worker with no SharedArrayBuffer and no isolation", async (t) => {
  const page = await host(t, user("./index.js"));
  const has = await page.evaluate(() => [crossOriginIsolated, typeof SharedArrayBuffer]);
  assert.deepEqual(has, [false, "undefined"]);
  await searchesInWorker(page);
});

test("with no shared memory, a stop resolves, and a timed search keeps its worker", async (t) => {
  const script = `
    import { Game } from "./index.js";
    globalThis.stopped = async (variant, limits) => {
      const [game, stop] = [new Game(variant), new AbortController()];
      const onProgress = ({ depth }) => depth >= 3 && stop.abort();
      const { move } = await game.suggest({ ...limits, stop: stop.signal, onProgress });
      return game.validate(move).legal;
    };`;
  const page = await host(t, script);
  let workers = 0;
  page.on("worker", () => workers++);
  for (const variant of ["janggi", "english"]) {
    assert.ok(await page.evaluate((variant) => stopped(variant, { timeMs: Infinity }), variant));
  }
  assert.equal(workers, 1);
  assert.ok(await page.evaluate(() => stopped("janggi", { depth: 99 })));
  assert.ok(await page.evaluate(() => stopped("chinese-checkers", { timeMs: Infinity })));
});

test("it searches in a worker when it comes from another origin", async (t) => {
  await searchesInWorker(await host(t, user(`${browser.url}index.js`)));
});

test("the site's copy of the library serves other sites too", async (t) => {
  await searchesInWorker(await host(t, user(`${browser.url}site/index.js`)));
});

test("it searches in a worker from a page on file://", async (t) => {
  const stdin = { contents: user("./index.js"), resolveDir: dist };
  const [script] = (await bundle({ stdin, format: "iife" })).values();
  const folder = folderWith({ "page.html": '<script src="user.js"></script>', "user.js": script });
  await searchesInWorker(await browser.open(t, pathToFileURL(join(folder, "page.html")).href));
});

test("it runs inside the user's own worker", async (t) => {
  const start = `globalThis.answer = new Promise((resolve) => {
    const worker = new Worker("inner.js", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve(message);
  });`;
  const inner = `import "./board.js"; ${user("./index.js")} suggest().then((legal) => postMessage(legal));`;
  const page = await host(t, start, { pages: { "/inner.js": inner } });
  assert.equal(await page.evaluate(() => answer), true);
});

test("under a strict policy that allows Blob workers, nothing is refused", async (t) => {
  const watch = `globalThis.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));
    globalThis.moved = new Promise((resolve) => addEventListener("move", ({ detail }) => resolve(detail.source)));`;
  const page = await host(t, 'import "./watch.js"; import "./board.js";', {
    body: '<hansu-board variant="janggi" computer="cho" level="1"></hansu-board>',
    pages: { "/watch.js": watch },
    headers: { "content-security-policy": `${STRICT}; worker-src blob:` },
  });
  assert.equal(await page.evaluate(() => moved), "computer");
  assert.equal(page.workers().length, 1);
  assert.deepEqual(await page.evaluate(() => refused), []);
});

for (const [name, policy] of [
  ["forbids workers", STRICT],
  ["demands Trusted Types", `${STRICT}; worker-src blob:; require-trusted-types-for 'script'`],
]) {
  test(`where the policy ${name}, the search runs in the calling thread`, async (t) => {
    const script = `import "./board.js"; ${user("./index.js")}`;
    const page = await host(t, script, {
      body: "<hansu-board></hansu-board>",
      headers: { "content-security-policy": policy },
    });
    assert.deepEqual(await page.evaluate(() => Promise.all([suggest(), suggest()])), [true, true]);
    assert.deepEqual(page.workers(), []);
  });
}

test("each chunk that fails to arrive gives load-failed, and a later call fetches it again", async (t) => {
  let loaded = false;
  const refusals = new Map();
  function refuse(path) {
    if (!loaded || !path.includes("/chunks/")) return false;
    refusals.set(path, (refusals.get(path) ?? 0) + 1);
    return refusals.get(path) <= 3;
  }
  const page = await host(t, user("./index.js"), { refuse });
  loaded = true;
  const answers = [];
  while (answers.at(-1) !== true && answers.length < 20)
    answers.push(await page.evaluate(() => suggest()));
  assert.equal(answers.pop(), true);
  assert.ok(answers.length >= 2);
  assert.deepEqual(new Set(answers), new Set(["load-failed"]));
});

test("a timed search plays on without a table that fails, and one on a clock without a late one", async (t) => {
  const script = `
    import { Game } from "./index.js";
    globalThis.proven = (limits) =>
      new Game("international", { fen: "W:WK47,K48,K49:BK5" }).suggest(limits).then(
        ({ proven }) => proven,
        (error) => error.code,
      );`;
  const page = await host(t, script);
  const proven = (limits) => page.evaluate((limits) => proven(limits), limits);
  const TABLE = /results-endgame/;
  await page.route(TABLE, (route) => route.abort());
  assert.equal(await proven({ timeMs: 20 }), null);
  assert.equal(await proven({ nodes: 1000 }), "load-failed");

  await page.unroute(TABLE);
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route(TABLE, hold);
  assert.equal(await proven({ clock: { remainingMs: 1000 } }), null);
  await (await held).continue();
  assert.equal(await proven({ nodes: 1000 }), "draw");
});
