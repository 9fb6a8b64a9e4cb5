import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import {
  button,
  CALM,
  clickSquares,
  dialog,
  download,
  movesOf,
  onBoard,
  playMoves,
  startGame,
  stored,
  storedWhen,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser();

async function gameOfTwo(t, ...moves) {
  const page = await site.open(t, "site/#new/english", CALM);
  await startGame(page, "Two people");
  await playMoves(page, ...moves);
  await storedWhen(page, ([saved]) => saved?.game.moves.length === moves.length);
  return page;
}

async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(site.url + address);
  return tab;
}

test("a reload, or a new tab, resumes the game; a finished one is not resumed", async (t) => {
  const page = await gameOfTwo(t, "11 15");
  await playMoves(page, "24 20");
  await page.reload();
  assert.deepEqual(await movesOf(page), ["11-15", "24-20"]);
  await storedWhen(page, ([saved]) => saved.game.moves.length === 2);

  const tab = await newTab(page, "site/");
  await page.close();
  await tab.getByRole("button", { name: /Continue/ }).click();
  await waitForPlies(tab, 2);
  await button(tab, "Resign").click();
  await button(dialog(tab), "Resign").click();
  await tab.goto(`${site.url}site/#english`);
  await tab.getByText("Your move").waitFor();
  assert.deepEqual(await movesOf(tab), []);
  const games = await storedWhen(tab, ([saved]) => saved.outcome);
  assert.equal(games.length, 1);
});

test("two tabs that play differently keep a game each", async (t) => {
  const first = await gameOfTwo(t, "11 15");
  const second = await newTab(first, "site/#english");
  await playMoves(second, "24 20");
  await storedWhen(second, ([saved]) => saved.game.moves.length === 2);
  await first.bringToFront();
  await playMoves(first, "22 17");
  await first.getByText("saved as a separate game").waitFor();

  const lines = (await stored(first)).map(({ game }) => game.moves.join(" "));
  assert.deepEqual(lines.sort(), ["11-15 22-17", "11-15 24-20"]);
  await second.reload();
  assert.deepEqual(await movesOf(second), ["11-15", "24-20"]);
});

test("games are listed, exported, opened again and deleted", async (t) => {
  const page = await gameOfTwo(t, "11 15", "24 20");
  await page.getByRole("link", { name: "Games" }).click();
  const all = await download(page, button(page, "Export all"));
  await button(page, "Export").click();
  const pdn = await download(page, button(page, "PDN"));
  assert.match(pdn.bytes.toString(), /1\. 11-15 24-20/);
  await button(page, "Close").click();

  await button(page, "Delete").click();
  await button(dialog(page), "Delete").click();
  await page.getByText("No games yet").waitFor();
  await page.goto(`${site.url}site/#english`);
  assert.deepEqual(await movesOf(page), []);

  await page.getByRole("link", { name: "Games" }).click();
  await button(page, "Open a record").click();
  const file = { name: all.name, mimeType: "application/json", buffer: all.bytes };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByRole("button", { name: /English draughts.*2 moves/ }).click();
  await button(page, "24-20").waitFor();
});

const FAULTS = {
  forbidden: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    const refuse = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = refuse;
    Storage.prototype.setItem = refuse;
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`when storage is ${name}, play goes on and says so`, async (t) => {
    const page = await site.open(t, undefined, CALM);
    await page.addInitScript(fault);
    await page.goto(`${site.url}site/#new/english`);
    await startGame(page);
    await clickSquares(page, "11", "15");
    await waitForPlies(page, 2);
    await page.getByRole("alert").getByText("Not saving").waitFor();
  });
}

test("the frozen sample of version 1 opens, and what is unknown is left alone", async (t) => {
  const sample = JSON.parse(readFileSync(new URL("../data/page/saved-v1.json", import.meta.url)));
  sample.games.push({ version: 99, id: "future" }, { version: 1, id: "damaged", game: null });
  const page = await site.open(t, "site/#games", CALM);
  await page.getByText("No games yet").waitFor();
  await page.evaluate(async (sample) => {
    const opening = indexedDB.open("hansu");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction(["games", "studies"], "readwrite");
    for (const store of ["games", "studies"]) {
      for (const entry of sample[store]) writing.objectStore(store).put(entry);
    }
    await new Promise((done) => writing.addEventListener("complete", done));
  }, sample);

  await page.reload();
  await page.getByRole("button", { name: /English draughts · White wins/ }).click();
  await waitForPlies(page, 4);
  await page.goBack();
  await page.getByRole("button", { name: /Russian draughts/ }).click();
  await page.getByText("The main line.").waitFor();

  await page.goto(`${site.url}site/#eopgi-1`);
  await page.getByText("Your move").waitFor();
  assert.deepEqual(await movesOf(page), ["a1b1", "a7b7"]);
  assert.equal(await onBoard(page, ({ game }) => game.rules.guardStacking), true);
  assert.match(await page.getByRole("region", { name: "Han" }).innerText(), /Level 4.*4:51/s);
  assert.equal((await stored(page)).length, 4);
});

test("the first release's settings and plans are read, and damaged ones give way", async (t) => {
  const page = await site.open(t, "site/#rules", CALM);
  const store = (values) =>
    page.evaluate((values) => {
      sessionStorage.clear();
      for (const [key, value] of Object.entries(values)) {
        localStorage[`hansu.${key}`] = JSON.stringify({ version: 1, value });
      }
    }, values);
  const isChosen = async (variant, name, within = page) => {
    await page.goto(`${site.url}site/#new/${variant}`);
    await page.reload();
    return within.getByRole("radio", { name }).isChecked();
  };
  const plan = {
    rules: {},
    people: ["han"],
    level: 3,
    setup: { cho: "inner", han: "left" },
    ballot: false,
    minutes: 5,
    extra: [0, 3, 30],
  };
  const hansSetup = page.getByRole("group", { name: "Han's setup" });

  await store({
    settings: { theme: "dark", lang: "tlh", sound: 7 },
    "plan.janggi": plan,
    "plan.english": { ...plan, people: "random", ballot: "tournament", extra: [2, 0, 0] },
  });
  assert.equal(await isChosen("janggi", "Left", hansSetup), true);
  assert.equal(await page.getByLabel("Extra time").inputValue(), "0,3,30");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.equal(await isChosen("english", "Whole deck"), true);

  await store({ settings: "dark", level: 99, "plan.russian": { ...plan, extra: null } });
  assert.equal(await isChosen("russian", "White"), true);
  await startGame(page);
  await page.getByText("Level 3").waitFor();
});

test("a stored game that cannot be read is not written over", async (t) => {
  const page = await gameOfTwo(t, "11 15");
  const [{ id }] = await stored(page);
  const future = { version: 2, id };
  await page.evaluate(async (entry) => {
    const opening = indexedDB.open("hansu");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result
      .transaction("games", "readwrite")
      .objectStore("games")
      .put(entry);
    await new Promise((done) => writing.addEventListener("success", done));
  }, future);
  await playMoves(page, "24 20");
  const games = await storedWhen(page, (games) => games.length === 2);
  assert.deepEqual(
    games.find((game) => game.id === id),
    future,
  );
  assert.deepEqual(games.find((game) => game.id !== id).game.moves, ["11-15", "24-20"]);
});

test("a broken link says so and leaves saved games alone", async (t) => {
  const page = await gameOfTwo(t, "11 15");
  const before = await stored(page);
  for (const hash of ["link/AAAA", "link/%", "analysis/chess", "new/janggi/junk", "nowhere"]) {
    await page.goto(`${site.url}site/#rules`);
    await page.getByText("How to play").waitFor();
    await page.goto(`${site.url}site/#${hash}`);
    await page.getByRole("heading", { name: "This link is broken" }).waitFor();
  }
  assert.deepEqual(await stored(page), before);
});
