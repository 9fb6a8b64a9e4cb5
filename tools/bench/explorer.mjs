// Measurements of the explorer, in the page itself and in Chromium.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { ensureChromium, findChromium } from "../build/browsers.mjs";
import { fileSender, listen } from "../build/static-server.mjs";
import { root, write } from "../build/system.mjs";
import { median } from "../match/report.mjs";
import { DIST, importLibrary } from "../peers/hansu.mjs";
import { picker, playRandomly } from "../peers/random.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {"clock" | "CPU"} Timer */

const GAMES = 50_000;
const LOOK_UPS = 25;
const NAME = "games.gib";
/** The file, and a browser profile that has it as a collection. Both are made once. */
const FOLDER = join(root, ".cache/bench/explorer");
/** A browser keeps storage by the port too, so it is told to find our server under this name. */
const HOST = "explorer.localhost";
const ALL_GAMES = `.explorer td:text-is("${GAMES.toLocaleString("en")}")`;

/**
 * The seconds from choosing a collection that has no index until the explorer shows its moves.
 * @param {Timer} timer
 */
export function explorerIndexing(timer) {
  return inExplorer(timer, async (page, now) => {
    await page.evaluate(
      `new Promise((done) => { indexedDB.deleteDatabase("hansu-index").onsuccess = done; })`,
    );
    const started = await now();
    await choose(page, NAME, ALL_GAMES);
    return ((await now()) - started) / 1000;
  });
}

/**
 * The milliseconds from choosing the collection until the moves of the start, which every game has,
 * are in the page, after a reload. By the clock it is a median. CPU time is a mean, which takes in the
 * list of games but not drawing the page.
 * @param {Timer} timer
 */
export function explorerLookUp(timer) {
  return inExplorer(timer, async (page, now) => {
    await choose(page, NAME, ALL_GAMES);
    await choose(page, "My games", ".explorer > p");
    await page.reload();
    await page.locator(".explorer > p").waitFor();
    if (timer === "CPU") await page.evaluate(`document.body.style.display = "none"`);
    // The page's start-up is over by then.
    await page.waitForTimeout(3000);
    const times = [];
    while (times.length < LOOK_UPS) {
      const started = await now();
      const byClock = Number(await page.evaluate(timedChoice("select.length - 1", "table")));
      times.push(timer === "clock" ? byClock : (await now()) - started);
      await page.evaluate(timedChoice("0", ":scope > p"));
    }
    return timer === "clock" ? median(times) : times.reduce((sum, time) => sum + time) / LOOK_UPS;
  });
}

/**
 * A script that chooses a set by its index, and a little later gives the milliseconds until
 * `awaited` was in the explorer.
 * @type {(index: string, awaited: string) => string}
 */
function timedChoice(index, awaited) {
  return `new Promise((done) => {
    const box = document.querySelector(".explorer");
    const select = box.querySelector("select");
    const started = performance.now();
    new MutationObserver((_, observer) => {
      if (!box.querySelector("${awaited}")) return;
      observer.disconnect();
      setTimeout(done, 200, performance.now() - started);
    }).observe(box, { childList: true, subtree: true });
    select.selectedIndex = ${index};
    select.dispatchEvent(new Event("change"));
  })`;
}

/** @type {(page: Page, label: string, awaited: string) => Promise<void>} */
async function choose(page, label, awaited) {
  await page.getByLabel("Games from").selectOption({ label });
  await page.locator(awaited).waitFor();
}

/**
 * Opens Analysis with the explorer on "My games". `now` gives milliseconds: by the clock, or the
 * CPU time of all the browser's processes.
 * @param {Timer} timer
 * @param {(page: Page, now: () => Promise<number>) => Promise<number>} measure
 */
async function inExplorer(timer, measure) {
  ensureChromium();
  const server = await listen(fileSender(join(DIST, "site")));
  const context = await chromium.launchPersistentContext(join(FOLDER, "profile"), {
    executablePath: findChromium(),
    args: ["--disable-gpu", `--host-resolver-rules=MAP ${HOST} ${new URL(server.url).host}`],
    serviceWorkers: "block",
    locale: "en",
  });
  try {
    context.setDefaultTimeout(1_200_000);
    const page = await context.newPage();
    await page.goto(`http://${HOST}/#games`);
    await page.evaluate(`for (const [key, value] of [["engine", false], ["explorer", true], ["explorer.janggi", "played"]])
      localStorage.setItem("hansu." + key, JSON.stringify({ version: 1, value }))`);
    await page.getByRole("button", { name: "New collection" }).waitFor();
    if ((await page.getByText(NAME).count()) === 0) await keepFile(page);
    await page.goto(`http://${HOST}/#analysis/janggi`);
    await page.locator(".explorer > p").waitFor();
    const session = await context.browser()?.newBrowserCDPSession();
    const cpuTime = async () => {
      const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
      return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0) || NaN;
    };
    return await measure(page, timer === "CPU" ? cpuTime : async () => performance.now());
  } finally {
    await context.close();
    await server.close();
  }
}

/** @param {Page} page */
async function keepFile(page) {
  const path = join(FOLDER, NAME);
  if (!existsSync(path)) write(path, await randomGames());
  await page.getByRole("button", { name: "Open a record" }).click();
  await page.getByLabel("Choose a file").setInputFiles(path);
  await page.getByRole("button", { name: "Keep it" }).click();
  await page.getByRole("heading", { name: NAME }).waitFor();
}

/** Different games of 40 to 140 plies from one start, with players and results, as GIB in CP949. */
async function randomGames() {
  const { Game, writeGames } = await importLibrary();
  const pick = picker("explorer");
  const lengths = Array.from({ length: 101 }, (_, extra) => 40 + extra);
  const files = Array.from({ length: GAMES }, (_, number) => {
    const record = playRandomly(new Game("janggi"), pick(lengths), pick).toRecord();
    record.result = pick(["1-0", "0-1", "1/2-1/2"]);
    record.tags = {
      대회명: `제${number % 40}회`,
      초대국자: `김${number % 499}`,
      한대국자: `이${number % 503}`,
    };
    return Buffer.concat([writeGames([record], "gib", { encoding: "cp949" }), Buffer.from("\n")]);
  });
  return Buffer.concat(files);
}
