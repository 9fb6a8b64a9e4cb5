// Collections, tags, the search and the explorer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, readGames, writeGames } from "../../dist/index.js";
import { picker, playRandomly } from "../../tools/peers/random.mjs";
import { dist, useBrowser } from "../support/browser.js";
import {
  assertAccessible,
  button,
  CALM,
  dialog,
  download,
  movesOf,
  playMoves,
  startGame,
  stored,
  storedWhen,
  waitForPlies,
} from "../support/page.js";
import { openFile, PHONE, tap } from "../support/phone.js";

const site = useBrowser({ pages: { "/old.html": "<title>An older release</title>" } });
const says = (page, text) => page.getByText(text).first().waitFor();
const sample = (name) => readFileSync(new URL(`../data/page/${name}`, import.meta.url));
const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const explorer = (page) => page.getByRole("region", { name: "Explorer" });

const game = (black, white, event, moves, result) =>
  `[GameType "21"][Black "${black}"][White "${white}"][Event "${event}"][Result "${result}"] ${moves} *\n\n`;
/** The first two transpose. */
const CLUB = [
  game("Renée", "Ben", "Spring", "1. 11-15 23-19 2. 8-11 22-17 3. 4-8", "1-0"),
  game("Ben", "Cy", "Autumn", "1. 11-15 22-17 2. 8-11 23-19 3. 11-16", "1/2-1/2"),
  game("Spring", "<b>Di</b>", "Autumn", "1. 9-13 22-18", "0-1"),
].join("");

async function open(t, address, options = CALM) {
  const page = await site.open(t, undefined, options);
  await page.addInitScript(() =>
    localStorage.setItem("hansu.engine", '{"version":1,"value":false}'),
  );
  await page.goto(new URL(address, site.url).href);
  await page.locator("h1").waitFor({ state: "attached" });
  return page;
}

async function withClub(t, options) {
  const page = await open(t, "site/#games", options);
  await openFile(page, "club.pdn", CLUB);
  await button(dialog(page), "Close").click();
  return page;
}

/** Waits until `read` gives `wanted`. */
async function comesTo(read, wanted) {
  for (let tries = 0; tries < 600 && `${await read()}` !== `${wanted}`; tries++) {
    await new Promise((resume) => setTimeout(resume, 100));
  }
  assert.deepEqual(await read(), wanted);
}

const tableOf = (page) => async () =>
  (await explorer(page).locator("tbody tr").allInnerTexts()).map((row) =>
    row.replace(/\s+/g, " ").trim(),
  );
const titlesIn = (scope) => () => scope.locator(".entry strong").allInnerTexts();

test("the explorer counts moves, results and transpositions, and follows an edit", async (t) => {
  const page = await withClub(t, PHONE);
  await tap(button(page, "Explorer"));
  await comesTo(tableOf(page), ["11-15 2 50% 50% 0%", "9-13 1 0% 0% 100%", "All 3 33% 33% 33%"]);
  await assertAccessible(page, "the explorer");
  await tap(button(explorer(page), "11-15"));
  for (const move of ["23-19", "8-11", "22-17"]) {
    await explorer(page)
      .locator("[aria-busy=false]")
      .getByRole("button", { name: move })
      .press("Enter");
  }
  await comesTo(tableOf(page), ["4-8 1 100% 0% 0%", "11-16 1 0% 100% 0%", "All 2 50% 50% 0%"]);
  await tap(explorer(page).getByRole("button", { name: /^Ben – Cy.*Glasgow/ }));
  await button(page, "Game 2 of 3").waitFor();
  assert.deepEqual(await movesOf(page), ["11-15", "22-17", "8-11", "23-19"]);

  await tap(page.getByTitle("About this game"));
  await page.getByLabel("Result").selectOption({ label: "White wins" });
  await page.reload();
  await comesTo(tableOf(page), ["4-8 1 100% 0% 0%", "11-16 1 0% 0% 100%", "All 2 50% 0% 50%"]);
  await page.getByLabel("Games from").selectOption({ label: "My games" });
  await says(page, "None of these games");
  await page.getByRole("link", { name: /Find this position/ }).click();
  await comesTo(titlesIn(page), ["Renée – Ben", "Ben – Cy"]);
});

test("a game that comes back to a position counts once, and opens at its first visit", async (t) => {
  const start = '[GameType "21"][FEN "B:WK32:BK1"]';
  const text = `${start} 1. 1-6 32-28 2. 6-1 28-32 3. 1-5 32-28 4. 5-1 28-32 5. 1-6 1-0
    ${start} 1. 1-6 0-1`;
  const page = await open(t, "site/#games");
  await openFile(page, "kings.pdn", text);
  await button(dialog(page), "Close").click();
  await button(page, "Explorer").click();
  await comesTo(tableOf(page), ["1-6 2 50% 0% 50%", "1-5 1 100% 0% 0%", "All 2 50% 0% 50%"]);
  await page.keyboard.press("End");
  await waitForPlies(page, 9);
  await comesTo(tableOf(page), ["32-28 1 100% 0% 0%", "All 2 50% 0% 50%"]);
  await explorer(page).locator(".entry").first().click();
  await waitForPlies(page, 1);
});

test("the explorer leads to the setups that a collection has, and the pens stay at hand", async (t) => {
  const records = ["left", "outer", "outer"].map((han) =>
    Object.assign(new Game("janggi", { setup: { cho: "left", han } }).toRecord(), {
      result: "1-0",
    }),
  );
  const page = await open(t, "site/#games", PHONE);
  await openFile(page, "setups.gib", writeGames(records, "gib"));
  await button(dialog(page), "Close").click();
  await tap(button(page, "Explorer"));
  await tap(page.getByText("Games by setup"));
  const setups = ["Left vs Outer 2 100% 0% 0%", "Left vs Left 1 100% 0% 0%"];
  await comesTo(tableOf(page), ["All 1 100% 0% 0%", ...setups]);
  await tap(button(page, "Left vs Outer"));
  await comesTo(tableOf(page), ["All 2 100% 0% 0%"]);

  // None of the games has the setups of a new analysis.
  await page.goto(`${site.url}site/#analysis/janggi`);
  await comesTo(tableOf(page), setups);
  await assertAccessible(page, "the setups");
  await tap(page.locator(".pen-switch"));
  await button(page, "Red").waitFor();
});

test("a search finds games by player, event, result, opening and position, wherever they are", async (t) => {
  const page = await withClub(t);
  await page.goto(`${site.url}site/#new/english`);
  await startGame(page, "Two people");
  await playMoves(page, "9 13");
  await storedWhen(page, (games) => games.length === 1);
  await page.getByRole("link", { name: "Games" }).click();
  await says(page, "Edinburgh · 1 move");
  const found = titlesIn(page);
  await page.getByRole("searchbox").fill("spring");
  await comesTo(found, ["Renée – Ben", "Spring – <b>Di</b>"]);
  await page.getByRole("searchbox").fill("");
  await page.getByText("Search in detail").click();
  for (const [name, text, titles] of [
    ["Player", "spring", ["Spring – <b>Di</b>"]],
    ["Player", "ben RENEE", ["Renée – Ben"]],
    ["Event", "autumn", ["Ben – Cy", "Spring – <b>Di</b>"]],
    ["Opening", "글래스고", ["Ben – Cy"]],
    ["Opening", "edinburgh", ["English draughts", "Spring – <b>Di</b>"]],
  ]) {
    await field(page, name).fill(text);
    await comesTo(found, titles);
    await field(page, name).fill("");
  }
  await field(page, "Position (FEN)").fill("W:W21-32:B1-8,10-13");
  await says(page, "Choose the game");
  await page.getByRole("combobox", { name: "Game" }).selectOption("english");
  await says(page, "2 games were found");
  await page.getByRole("combobox", { name: "Result" }).selectOption({ label: "White wins" });
  await comesTo(found, ["Spring – <b>Di</b>"]);
  await assertAccessible(page, "the search");
  await page.locator(".entry").click();
  await waitForPlies(page, 1);
  await page.goBack();
  await comesTo(found, ["Spring – <b>Di</b>"]);
});

test("a collection is made, named, added to and exported; tags are edited and an analysis named", async (t) => {
  const page = await open(t, "site/#new/english");
  await startGame(page, "Two people");
  await playMoves(page, "11 15");
  await button(page, "Analyse").click();
  await page.getByTitle("About this game").click();
  await field(page, "Black").fill("Eve");
  await page.getByText("Add another tag").click();
  for (const tag of ["FEN", "Round"]) {
    await page.getByPlaceholder("The tag's name").fill(tag);
    await page.keyboard.press("Enter");
    if (tag === "FEN") await says(page, "FEN is written from the game itself.");
  }
  await field(page, "Round").waitFor();
  await page.keyboard.type("7");
  await assertAccessible(page, "the tags");
  await button(page, "Add to a collection").click();
  await field(page, "Name of a new collection").fill("Mine");
  await page.keyboard.press("Enter");
  await says(page, "1 game was added to Mine.");

  // The played game keeps its tags as it goes on, and has not become an analysis.
  await page.goBack();
  await playMoves(page, "24 20");
  const [saved] = await storedWhen(page, ([saved]) => saved.game.moves.length === 2);
  assert.deepEqual([saved.tags.values.Black, await stored(page, "studies")], ["Eve", []]);

  await page.goto(`${site.url}site/#analysis/russian`);
  await page.locator(".study").waitFor();
  await playMoves(page, "g3 h4", "b6 a5");
  await page.locator(".about .opening").getByText("Petrov").waitFor();
  await page.getByTitle("About this game").click();
  await field(page, "Name").fill("Ideas for Friday");
  await storedWhen(page, ([study]) => study?.title === "Ideas for Friday", "studies");
  await page.goto(`${site.url}site/#games`);
  await says(page, "Russian draughts · Ideas for Friday");

  await button(page, "List and edit its games").click();
  await button(page, "Add games").click();
  await field(page, "Or paste records").fill(`${CLUB}[GameType "21"] 1. 11-19 *`);
  await button(page, "Add").click();
  await says(page, "3 games were added to Mine.");
  await says(page, "Could not be read: 1");
  await button(page, "Close").click();
  await says(page, "4 games");
  await button(page, "List and edit its games").click();
  await button(page, "Edit").click();
  await field(page, "Name").fill("Best of 2026");
  await button(page, "Remove").nth(1).click();
  await dialog(page).getByText("Remove game 2").waitFor();
  await button(page, "Remove").click();
  await comesTo(titlesIn(dialog(page)), ["Eve", "Ben – Cy", "Spring – <b>Di</b>"]);
  const { name, bytes } = await download(page, button(page, "Save all"));
  assert.equal(name, "Best of 2026.pdn");
  assert.deepEqual(
    readGames(bytes).games.map(({ tags }) => [tags.Black, tags.Round]),
    [
      ["Eve", "7"],
      ["Ben", undefined],
      ["Spring", undefined],
    ],
  );
});

test("the frozen backup of a library restores, beside games that were added here", async (t) => {
  const page = await open(t, "site/#games");
  const backup = JSON.parse(sample("library-v1.json"));
  await openFile(page, "backup.json", JSON.stringify(backup));
  await says(page, "Added: 3.");
  for (const text of ["Ideas for Friday", "Eve · Between people", "Best of 2026"]) {
    await says(page, text);
  }
  await button(page, "List and edit its games").click();
  await button(page, "Add games").click();
  await field(page, "Or paste records").fill(game("Here", "Now", "?", "1. 10-14", "*"));
  await button(page, "Add").click();
  await says(page, "1 game was added");

  // The other device gave the same number to another game.
  const { games } = backup.backup.collections[0];
  games.push({ ...games[0], number: 5, added: "elsewhere" });
  for (const report of ["Added: 1.", "Added: 0."]) {
    await openFile(page, "backup.json", JSON.stringify(backup));
    await says(page, report);
  }
  await button(page, "List and edit its games").click();
  const titles = ["Eve", "Ben – Cy", "Spring – <b>Di</b>", "Here – Now", "Eve"];
  await comesTo(titlesIn(dialog(page)), titles);
});

/** More games than one part of the index holds, and the table that their first position should have. */
function manyGames() {
  const pick = picker("explorer");
  const games = Array.from({ length: 1100 }, () => playRandomly(new Game("janggi"), 2, pick));
  const count = games.filter(({ history }) => history[0].id === "b1c3").length;
  const records = games.map((game) => Object.assign(game.toRecord(), { result: "0-1" }));
  return {
    text: writeGames(records, "gib"),
    rows: [`b1c3 ${count} 0% 0% 100%`, "All 1,100 0% 0% 100%"],
  };
}

const someRows = (page) => async () =>
  (await tableOf(page)()).filter((row) => /^(b1c3|All)/.test(row));

test("a worker indexes a large collection, with progress, and only once", async (t) => {
  const { text, rows } = manyGames();
  const page = await open(t, "site/#games");
  let workers = 0;
  page.on("worker", () => workers++);
  await openFile(page, "many.gib", text);
  await button(dialog(page), "Close").click();
  await Promise.all([page.getByRole("progressbar").waitFor(), button(page, "Explorer").click()]);
  await comesTo(someRows(page), rows);
  await page.reload();
  await comesTo(someRows(page), rows);
  assert.equal(workers, 1);

  await button(page, "Game 1 of 1100").click();
  const { bytes } = await download(page, button(page, "Save all"));
  assert.equal(bytes.toString(), text);
});

test("hansu.html has the explorer too", async (t) => {
  const { text, rows } = manyGames();
  const page = await open(t, `${pathToFileURL(`${dist}/hansu.html`)}#games`);
  await openFile(page, "many.gib", text);
  await button(dialog(page), "Close").click();
  await button(page, "Explorer").click();
  await comesTo(someRows(page), rows);
});

test("the database of version 1 is used as it is, while a tab of the first release goes on saving", async (t) => {
  const old = await site.open(t, "old.html", CALM);
  const { games, studies } = JSON.parse(sample("saved-v1.json"));
  // As that release does, but this tab would not even let go of the database for an upgrade.
  await old.evaluate(async () => {
    const opening = indexedDB.open("hansu", 1);
    opening.onupgradeneeded = () => {
      for (const name of ["games", "studies"])
        opening.result.createObjectStore(name, { keyPath: "id" });
    };
    await new Promise((done) => opening.addEventListener("success", done));
    window.put = (name, entry) => {
      const writing = opening.result.transaction(name, "readwrite");
      writing.objectStore(name).put(entry);
      return new Promise((done) => writing.addEventListener("complete", done));
    };
  });
  const put = (name, entry) =>
    old.evaluate(([name, entry]) => window.put(name, entry), [name, entry]);
  for (const saved of games) await put("games", saved);
  await put("studies", studies[0]);

  const page = await old.context().newPage();
  await page.goto(`${site.url}site/#games?variant=russian`);
  await says(page, "1 game was found");
  await page.goto(`${site.url}site/#analysis/english`);
  await button(page, "Explorer").click();
  const english = games.find(({ game }) => game.variant === "english");
  await comesTo(tableOf(page), [`${english.game.moves[0]} 1 0% 0% 100%`, "All 1 0% 0% 100%"]);

  const changed = { ...english.game, moves: ["12-16"], ending: undefined };
  await put("games", { ...english, game: changed, outcome: null });
  await page.reload();
  await comesTo(tableOf(page), ["12-16 1 – – –", "All 1 – – –"]);
});
