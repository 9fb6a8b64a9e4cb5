// A backup restores, and tabs agree about what is saved.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readGames } from "../../dist/index.js";
import { useBrowser } from "../support/browser.js";
import {
  button,
  dialog,
  download,
  movesOf,
  stored,
  storedWhen,
  waitForPlies,
} from "../support/page.js";
import { openFile, PHONE, tap, tapSquares } from "../support/phone.js";

const site = useBrowser();
const says = (page, text) => page.getByText(text).first().waitFor();
const sample = (name) => readFileSync(new URL(`../data/page/${name}`, import.meta.url));
const rows = (page) => page.locator(".entries .entry").allInnerTexts();

async function freshBrowser(t) {
  const page = await site.open(t, "site/#games", PHONE);
  await says(page, "No games yet");
  return page;
}

async function restore(page, name, bytes, report) {
  await openFile(page, name, bytes);
  await says(page, report);
  await page.reload();
  await page.locator(".entry").first().waitFor();
}

/** Plays, studies and learns a little, and returns the page on the list of games. */
async function usedBrowser(t) {
  const page = await site.open(t, "site/#new/janggi", PHONE);
  await page.getByLabel("Clock").selectOption({ label: "30 min each" });
  await tap(button(page, "Start the game"));
  await button(page, "Hint").waitFor();
  await tapSquares(page, "a4", "b4");
  await waitForPlies(page, 2);
  await page.goto(`${site.url}site/#english`);
  await says(page, "Black (red)");
  await tapSquares(page, "11", "15");
  await waitForPlies(page, 2);
  await page.evaluate(() => document.querySelector("hansu-board").game.resign("white"));
  await tap(button(page, "Analyse"));
  await says(page, "You – Hansu Level 3");
  await tap(button(page, "Comment"));
  await page.getByRole("textbox", { name: "Comment" }).fill("My note.");
  await page.goto(`${site.url}site/#learn/english/support/2`);
  await says(page, "Step 2 of");
  await tapSquares(page, "29", "25");
  await button(page, "Next").waitFor();
  await openFile(page, "club.pdn", '[White "Ann"] 1. 32-28 *\n\n[White "Ben"] 1. 33-29 *');
  await tap(dialog(page).getByRole("button", { name: /Ben/ }));
  await button(page, "Game 2 of 2").waitFor();
  await tapSquares(page, "31", "27");
  await button(page, "1. 31-27").waitFor();
  await page.goto(`${site.url}site/#games`);
  await says(page, "club.pdn");
  return page;
}

async function assertWhole(page) {
  await says(page, "You won as Black against Level 3");
  await tap(page.getByRole("button", { name: /^Janggi You play Cho/ }));
  await waitForPlies(page, 2);
  assert.match(await page.getByRole("region", { name: "Cho" }).innerText(), /30:00|29:\d\d/);
  await page.goBack();
  await tap(page.getByRole("button", { name: /You – Hansu/ }));
  await says(page, "My note.");
  await page.goBack();
  await tap(page.getByRole("button", { name: /club\.pdn/ }));
  await button(page, "1. 31-27").waitFor();
  await page.goto(`${site.url}site/#learn/english`);
  await says(page, "1 of 3 steps done");
}

test("Export all brings everything to a fresh browser, and only once", async (t) => {
  const used = await usedBrowser(t);
  const { name, bytes } = await download(used, button(used, "Export all"));
  assert.deepEqual([readGames(bytes).games.length, readGames(bytes).errors], [5, []]);

  const page = await freshBrowser(t);
  await restore(page, name, bytes, "Added: 4. Already here: 0.");
  assert.deepEqual(await rows(page), await rows(used));
  await assertWhole(page);
  const inNotepad = Buffer.from(`\ufeff${JSON.stringify(JSON.parse(bytes), null, 2)}`, "utf16le");
  await restore(page, "copy.txt", inNotepad, "Added: 0. Already here: 4.");
  assert.equal((await rows(page)).length, 4);

  await openFile(page, name, bytes.subarray(0, 2000));
  await dialog(page).getByText("damaged or cut short").waitFor();
});

test("the frozen sample of a backup restores", async (t) => {
  const page = await freshBrowser(t);
  await restore(page, "backup.json", sample("backup-v1.json"), "Added: 4.");
  await assertWhole(page);
});

test("a backup never replaces work that it lacks", async (t) => {
  const page = await freshBrowser(t);
  await restore(page, "backup.json", sample("backup-v1.json"), "Added: 4.");
  const later = JSON.parse(sample("backup-v1.json"));
  const [study] = later.backup.studies;
  study.updated += 1000;
  later.games[study.game].moves = ["9-14"];
  const unfinished = later.backup.games.find(({ outcome }) => !outcome);
  unfinished.updated += 1000;
  unfinished.game.moves.push("i4h4");
  await restore(page, "later.json", JSON.stringify(later), "Added: 2.");
  await restore(page, "later.json", JSON.stringify(later), "Added: 0.");
  await restore(page, "backup.json", sample("backup-v1.json"), "Added: 0.");
  assert.deepEqual((await stored(page)).map(({ game }) => game.moves.length).sort(), [2, 3]);
  assert.equal((await stored(page, "studies")).length, 2);
});

test("an export of the first release brings its games and analyses back", async (t) => {
  const page = await freshBrowser(t);
  await restore(page, "hansu-2026-12-26.json", sample("export-v1.json"), "Added: 3.");
  await restore(page, "renamed.json", sample("export-v1.json"), "Added: 0. Already here: 3.");
  await says(page, "You lost as Black against Level");
  await tap(page.getByRole("button", { name: /You play Cho against Level 4/ }));
  await says(page, "Your move");
  assert.deepEqual(await movesOf(page), ["a1b1", "a7b7"]);
});

test("an older tab changes nothing by a flip or a reload, and a deleted game stays deleted", async (t) => {
  const first = await site.open(t, undefined, PHONE);
  await first.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, "askedToPersist", true);
  });
  await first.goto(`${site.url}site/#new/english`);
  await first.getByRole("radio", { name: "Two people" }).check();
  await tap(button(first, "Start the game"));
  await button(first, "Hint").waitFor();
  await tapSquares(first, "11", "15");
  await first.waitForFunction(() => window.askedToPersist);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await waitForPlies(second, 1);
  await tapSquares(second, "24", "20");
  const before = await storedWhen(second, ([saved]) => saved.game.moves.length === 2);

  await first.bringToFront();
  await tap(button(first, "Flip the board"));
  await first.reload();
  await waitForPlies(first, 2);
  assert.deepEqual(await stored(first), before);

  await second.goto(`${site.url}site/#games`);
  await tap(button(second, "Delete"));
  await tap(button(dialog(second), "Delete"));
  await says(second, "No games yet");
  await tap(button(first, "Flip the board"));
  await first.reload();
  await says(first, "This game is not here");
  assert.deepEqual(await stored(first), []);
});
