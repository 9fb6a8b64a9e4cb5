// A review is stored with its game, can be written into it, and its mistakes become puzzles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readGames } from "../../dist/index.js";
import { useBrowser } from "../support/browser.js";
import { assertAccessible, button, dialog, download, movesOf } from "../support/page.js";
import { openFile, PHONE, tap, tapSquares } from "../support/phone.js";

const site = useBrowser();
const says = (page, text) => page.getByText(text).first().waitFor();

/** 22-18 loses two men at once, and 27-23 holds. */
const lost = (white) => `[White "${white}"] [Black "Ben"] [GameType "21"]
[FEN "W:W19,22,27,31:B7,11,12,16"] 1... 22-18 2. 16x32 18-14 1-0\n\n`;

async function freshBrowser(t) {
  const page = await site.open(t, "site/#games", PHONE);
  await says(page, "No games yet");
  return page;
}

/** Another tab, which has none of this one's memory, and cannot load the search. */
async function tabWithoutSearch(page, address) {
  const other = await page.context().newPage();
  await other.route("**/chunks/client-*", (route) => route.abort());
  await other.goto(address);
  return other;
}

test("a review names the players and the turn, is kept, and is written into the record", async (t) => {
  const page = await freshBrowser(t);
  await openFile(page, "one.pdn", lost("Ann"));
  await tap(button(page, "Review"));
  await says(page, /The game turned at 1\S* 22-18: White's chances fell/);
  assert.match(await page.getByRole("region", { name: "Accuracy" }).innerText(), /Ann\s+\d+%/);
  const moves = page.getByRole("list", { name: "Moves" });
  assert.deepEqual(await moves.getByRole("button").allInnerTexts(), ["22-18??", "16x32", "18-14"]);
  await tap(page.locator(".preview", { hasText: "Played" }).getByRole("button").last());
  assert.deepEqual(await movesOf(page), ["22-18", "16x23x32", "18-14"]);

  await tap(button(page.locator(".bar"), "Write into the record"));
  await says(page, "Blunder. The game turned here.");
  await tap(button(page, "Review"));
  const other = await tabWithoutSearch(page, page.url());
  await says(other, "The game turned at");

  await page.goto(`${site.url}site/#games`);
  const backup = await download(page, button(page, "Export all"));
  const elsewhere = await freshBrowser(t);
  await openFile(elsewhere, backup.name, backup.bytes);
  await elsewhere.locator(".entry").first().waitFor();
  await says(await tabWithoutSearch(elsewhere, other.url()), "The game turned at");
});

test("a phone shows the turning point without scrolling, and a tap leads there", async (t) => {
  const page = await freshBrowser(t);
  await openFile(page, "one.pdn", '[GameType "21"] 1. 9-14 21-17 2. 14x21 1-0');
  await tap(button(page, "Review"));
  await page.locator(".review-text > .turn").waitFor();
  await tap(page.getByRole("button", { name: /The game turned at/ }));
  await says(page, "The game turned here.");
});

test("a game that the winning side gave up has no turning point, and says so", async (t) => {
  const page = await freshBrowser(t);
  await openFile(page, "one.pdn", lost("Ann").replace("1-0", "0-1"));
  await tap(button(page, "Review"));
  await says(page, "The engine finds no move that lost this game");
});

test("a whole collection is annotated, with a stop on the way", async (t) => {
  const page = await freshBrowser(t);
  let letThrough;
  const stopped = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route("**/chunks/client-*", (route) => stopped.then(() => route.continue()));
  await openFile(page, "club.pdn", lost("Ann") + lost("Cy"));
  await tap(button(dialog(page), "Annotate all"));
  await tap(button(page, "Start"));
  await tap(button(page, "Stop"));
  letThrough();
  await says(page, "0 of 2");
  await assertAccessible(page, "annotating a collection");
  await tap(button(page, "Start"));
  await says(page, "2 of 2");
  await page.reload();
  await says(page, "2 of 2");
  const { games } = readGames((await download(page, button(page, "Save the file"))).bytes);
  assert.deepEqual(
    games.map((record) => record.mainLine()[0].marks),
    [["??"], ["??"]],
  );
});

test("a stored review's mistake is a puzzle, solved only at the first try", async (t) => {
  const page = await site.open(t, "site/#mistakes/english", PHONE);
  await says(page, "There are none yet");
  await page.goto(`${site.url}site/#games`);
  await says(page, "No games yet");
  const backup = readFileSync(new URL("../data/page/review-v1.json", import.meta.url));
  await openFile(page, "backup.json", backup);
  await page.locator(".entry").first().waitFor();
  await page.goto(`${site.url}site/#learn/english`);
  await tap(page.getByRole("link", { name: /Your mistakes 0 of 1/ }));
  await says(page, "White played 22-18");
  await assertAccessible(page, "an own mistake");
  await tapSquares(page, "22", "17");
  await page.locator(".feedback.wrong").getByText("White loses").waitFor();
  await page.reload();
  await tap(button(page, "Take back"));
  await tapSquares(page, "27", "23");
  await says(page, "Best move");
  await says(page, "0 of 1 put right");
  await tap(button(page, "Next mistake"));
  await tapSquares(page, "27", "23");
  await says(page, "1 of 1 put right");
});
