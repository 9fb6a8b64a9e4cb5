import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Game, writeLink } from "../../dist/index.js";
import { BOARD_PAGE_LIMIT } from "../../tools/build/size.mjs";
import { filesIn } from "../../tools/build/system.mjs";
import { dist, serve, useBrowser } from "../support/browser.js";
import {
  button,
  CALM,
  clickSquares,
  movesOf,
  onBoard,
  VARIANTS,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser();
const BASE = "/club/games/";

/** Visits a copy of the site under a sub-path, and waits until its worker has every file. */
async function install(t, options, hash = "") {
  const server = await serve(`${dist}/site`, Object.assign(options, { base: BASE }));
  t.after(server.close);
  const page = await site.open(t, server.url + hash, { ...CALM, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, server };
}

async function playOnce(page) {
  const { move, plies } = await onBoard(page, ({ game }) => ({
    move: game.legalMoves().find(({ kind }) => kind === "plain"),
    plies: game.history.length,
  }));
  await clickSquares(page, move.from, move.to);
  await waitForPlies(page, plies + 2);
}

const read = (name) => readFileSync(`${dist}/site/${name}`, "utf8");

/** The files that sw.js stores. */
const PRECACHED = JSON.parse(/\[\{"revision".*?\}\]/.exec(read("sw.js"))[0]);

/** Serves a release with another index.html and only the files that `keeps`, and waits for it. */
async function publishUpdate(page, options, keeps = () => true) {
  const next = PRECACHED.filter(({ url }) => keeps(url)).map((entry) =>
    entry.url === "index.html" ? { ...entry, revision: "next" } : entry,
  );
  options.pages = {
    [`${BASE}sw.js`]: read("sw.js").replace(JSON.stringify(PRECACHED), JSON.stringify(next)),
    [`${BASE}index.html`]: read("index.html").replace("<body", '<body id="next"'),
  };
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
  });
}

test("the worker fetches every file of the site, and the endgame tables after all the rest", async (t) => {
  const fetched = [];
  await install(t, { refuse: (path) => void fetched.push(path.slice(BASE.length)) });
  const files = filesIn(`${dist}/site`);
  assert.deepEqual(
    files.filter((file) => !fetched.includes(file)),
    [],
  );
  const tables = files.filter((file) => file.includes("endgame"));
  const ofFiles = fetched.filter((path) => files.includes(path) && path !== "sw.js");
  assert.deepEqual(ofFiles.slice(-tables.length).sort(), tables);
});

test("after one visit, every game, its AI and every screen work with the server gone", async (t) => {
  const { page, server } = await install(t, {});
  const devtools = await page.context().newCDPSession(page);
  const manifest = await devtools.send("Page.getAppManifest");
  assert.deepEqual(manifest.errors, []);
  assert.equal(manifest.manifest.startUrl, server.url);

  await server.close();
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.reload();
  for (const variant of VARIANTS) {
    await page.goto(`${server.url}#${variant}`);
    await page.waitForFunction(
      (variant) => document.querySelector(".play hansu-board")?.game?.variant === variant,
      variant,
    );
    await playOnce(page);
  }
  for (const [hash, text] of Object.entries({
    games: "In progress",
    analysis: "Engine",
    editor: "To move",
    rules: "How to play",
    "learn/janggi/janggi-pieces": "Step 1 of",
    "puzzles/russian": "Find the winning line",
    [`review/link/${writeLink(new Game("english", { ballot: true }).toRecord())}`]: "Accuracy",
  })) {
    await page.goto(`${server.url}#${hash}`);
    await page.getByText(text).first().waitFor();
  }
  const elsewhere = requests.filter((url) => /^http/.test(url) && !url.startsWith(server.url));
  assert.deepEqual(elsewhere, []);
});

test("an update waits for the player, and the game survives it", async (t) => {
  const options = { pages: {} };
  const { page } = await install(t, options, "#english");
  await playOnce(page);
  const moves = await movesOf(page);

  await publishUpdate(page, options);

  await button(page, "Hint").click();
  await page.getByText(/^Hint: /).waitFor();
  await page.reload();
  assert.deepEqual(await movesOf(page), moves);
  assert.equal(await page.locator("#next").count(), 0);

  await page.getByRole("link", { name: "Play" }).click();
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, "Update").waitFor();
  await button(page, "Update").click();
  await page.locator("#next").getByText("Continue").click();
  await waitForPlies(page, 2);
  assert.deepEqual(await movesOf(page), moves);
  await button(second, "Update").click();
  await second.locator("#next").waitFor();
});

const isScreen = (url) => url.startsWith("chunks/screen-");

test("a tab that runs the older release goes on with its game, and loads its screens", async (t) => {
  const options = {};
  const { page } = await install(t, options);
  const older = await page.context().newPage();
  await older.goto(`${page.url()}#english`);
  await waitForPlies(older, 0);
  await publishUpdate(page, options, (url) => !isScreen(url));
  options.refuse = (path) => isScreen(path.slice(BASE.length));
  await button(page, "Update").click();
  await page.locator("#next").waitFor();

  await playOnce(older);
  await older.getByRole("link", { name: "Rules" }).click();
  await older.getByText("How to play").waitFor();
  assert.equal(await older.locator("#next").count(), 0);
});

test("an update in the only tab removes older releases' files, and no other site's", async (t) => {
  const options = {};
  const { page, server } = await install(t, options);
  const [first, elsewhere] = [server.url, `${server.url}other/`].map((scope) => `hansu ${scope} 1`);
  await page.evaluate(
    (names) => Promise.all(names.map((name) => caches.open(name))),
    [first, elsewhere],
  );
  await publishUpdate(page, options, (url) => !isScreen(url));
  await button(page, "Update").click();
  await page.locator("#next").waitFor();

  const has = (name) => page.evaluate((name) => caches.has(name), name);
  assert.deepEqual([await has(first), await has(elsewhere)], [false, true]);
  const screen = PRECACHED.find(({ url }) => isScreen(url)).url;
  assert.equal(await page.evaluate((url) => caches.match(url), screen), undefined);
});

test("a cache that was deleted is filled again at the next visit", async (t) => {
  const { page, server } = await install(t, {});
  const countFiles = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const all = await countFiles();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  for (let tries = 0; tries < 600 && (await countFiles()) < all; tries++)
    await page.waitForTimeout(100);
  await server.close();
  await page.goto(`${server.url}#turkish`);
  await page.reload();
  await playOnce(page);
});

test("a screen whose code does not arrive says so, and can be tried again", async (t) => {
  const page = await site.open(t, "site/#english", CALM);
  await waitForPlies(page, 0);
  await page.route("**/chunks/**", (route) => route.abort());
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByText("Check the connection").waitFor();
  await page.unrouteAll();
  await button(page, "Try again").click();
  await page.getByText("How to play").waitFor();
});

test("the first board shows after at most 50 KB more than a lone board may load", async (t) => {
  for (const hash of ["", "#janggi"]) {
    const page = await site.open(t, undefined, CALM);
    const paths = new Set();
    page.on("request", (request) => {
      if (request.url().startsWith(site.url)) paths.add(new URL(request.url()).pathname);
    });
    await page.goto(`${site.url}site/index.html${hash}`);
    await page.locator("hansu-board canvas").first().waitFor();
    const bytes = [...paths].reduce((sum, path) => {
      return sum + gzipSync(readFileSync(dist + path)).length;
    }, 0);
    t.diagnostic(`${bytes} bytes to the first board at "${hash}"`);
    assert.ok(bytes <= BOARD_PAGE_LIMIT + 50_000, `${bytes} bytes`);
  }
});
