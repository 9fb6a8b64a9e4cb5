// What is on screen survives a reload, Back, and a visit to another tab.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, loadPuzzles, writeLink } from "../../dist/index.js";
import { useBrowser } from "../support/browser.js";
import {
  addressOf,
  button,
  dialog,
  download,
  movesOf,
  onBoard,
  stored,
  waitForPlies,
} from "../support/page.js";
import { openFile, PHONE, setHidden, tap, tapSquares } from "../support/phone.js";

const site = useBrowser();
const THREATENED = "W:W19,22,27,31:B7,11,12,16";
const FILE = `[GameType "21"] [Black "Ann"] 1. 11-15 23-19 *

[GameType "21"] [Black "Lost"] 1. 11-15 22-18 2. 9-13 *

[GameType "21"] [Black "Cy"] 1. 9-14 22-18 2. 5-9 24-19 *`;

const says = (page, text) => page.locator("main").getByText(text).first().waitFor();
const tab = (page, name) => tap(page.getByRole("navigation").getByRole("link", { name }));
const timer = (page, side) => page.getByRole("region", { name: side }).getByRole("timer");
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function start(page) {
  await tap(button(page, "Start the game"));
  await button(page, "Hint").waitFor();
}

async function timedGame(t, extra = "None") {
  const page = await site.open(t, undefined, PHONE);
  await page.clock.install();
  await page.goto(`${site.url}site/#new/janggi`);
  await page.getByLabel("Clock").selectOption({ label: "1 min each" });
  await page.getByLabel("Extra time").selectOption({ label: extra });
  await tap(radio(page, "Two people"));
  await start(page);
  await tapSquares(page, "a4", "b4");
  await waitForPlies(page, 1);
  return page;
}

async function secondsOf(page, side) {
  const [, minutes, seconds] = /(\d+):(\d\d)/.exec(await timer(page, side).innerText());
  return 60 * Number(minutes) + Number(seconds);
}

test("the clock's digits run after a reload and after Continue, and stop while the page is hidden", async (t) => {
  const page = await timedGame(t);
  const assertRuns = async () => {
    await page.locator(".clock.running").waitFor();
    const before = await secondsOf(page, "Han");
    await page.clock.runFor(3000);
    assert.ok((await secondsOf(page, "Han")) <= before - 2);
  };
  await page.reload();
  await assertRuns();
  await tab(page, "Play");
  await tap(page.getByRole("button", { name: /Continue/ }));
  await assertRuns();

  await setHidden(page, true);
  await page.clock.fastForward(600_000);
  await setHidden(page, false);
  assert.equal(await onBoard(page, ({ game }) => game.outcome), null);
  await assertRuns();
});

test("Take back returns the increment", async (t) => {
  const page = await timedGame(t, "+30 s a move");
  for (let round = 0; round < 2; round++) {
    await tapSquares(page, "a7", "b7");
    await waitForPlies(page, 2);
    assert.ok((await secondsOf(page, "Han")) > 60);
    await tap(button(page, "Take back"));
    await waitForPlies(page, 1);
    assert.ok((await secondsOf(page, "Han")) <= 60);
  }
});

test("Take back renews a period of byo-yomi", async (t) => {
  const page = await timedGame(t, "Byo-yomi 3 × 60 s");
  await page.clock.fastForward(110_000);
  await timer(page, "Han")
    .getByText(/^0:(0\d|10)/)
    .waitFor();
  await tap(button(page, "Take back"));
  await timer(page, "Han").getByText("1:00").waitFor();
  await timer(page, "Han").getByText("3 × byo-yomi").waitFor();
});

test("a result stays, with Rematch, through a reload, Review and the rematch itself", async (t) => {
  const page = await site.open(t, "site/#english", PHONE);
  await tapSquares(page, "11", "15");
  await waitForPlies(page, 2);
  const moves = await movesOf(page);
  await tap(button(page, "Resign"));
  await tap(button(dialog(page), "Resign"));
  const assertResult = async () => {
    await says(page, "Resignation · You lost");
    await button(page, "Rematch").waitFor();
    assert.deepEqual(await movesOf(page), moves);
  };
  await assertResult();
  await page.reload();
  await assertResult();
  for (const [leave, arrives] of [
    ["Review", "Review · English"],
    ["Rematch", "Take back"],
  ]) {
    await tap(button(page, leave));
    await page.locator(".result").waitFor({ state: "detached" });
    await says(page, arrives);
    await page.goBack();
    await assertResult();
  }
});

test("an earlier position, a hint and the new-game choices are kept", async (t) => {
  const page = await site.open(t, "site/#new/janggi", PHONE);
  const hansOuter = page.getByRole("group", { name: "Han's setup" }).getByLabel("Outer");
  await hansOuter.check();
  await tap(radio(page, "2"));
  await tap(page.locator(".bar").getByRole("link", { name: "Rules" }));
  await says(page, "Try it");
  await page.goBack();
  await page.reload();
  assert.deepEqual([await hansOuter.isChecked(), await radio(page, "2").isChecked()], [true, true]);

  await start(page);
  await tapSquares(page, "a4", "b4");
  await waitForPlies(page, 2);
  await tap(button(page, "Hint"));
  const hint = await page.getByText(/^Hint: /).innerText();
  await page.reload();
  await says(page, hint);
  await tap(button(page, "Settings"));
  await tap(radio(page, "한국어"));
  await page
    .locator(".status")
    .getByText(/^추천수: [^a-z]+$/)
    .waitFor();
  await tap(button(page, "닫기"));

  await tap(button(page, "이전 수"));
  await page.reload();
  await button(page, "대국으로").waitFor();
  assert.equal((await movesOf(page)).length, 1);
});

test("the coach's warning holds the computer through a reload and a step back", async (t) => {
  const page = await site.open(t, addressOf("new", "english", THREATENED), PHONE);
  await page.getByRole("checkbox", { name: /Coach/ }).check();
  await start(page);
  await tapSquares(page, "22", "18");
  await says(page, "That looks like a blunder");
  await page.reload();
  await says(page, "That looks like a blunder");
  await tap(button(page, "One move back"));
  await tap(button(page, "Back to the game"));
  await says(page, "That looks like a blunder");
  assert.deepEqual(await movesOf(page), ["22-18"]);
  await tap(button(page, "Keep the move"));
  await waitForPlies(page, 2);
  await page.reload();
  await says(page, "Your move");
});

test("an opened file is kept whole, with its edits and the game and ply shown", async (t) => {
  const page = await site.open(t, "site/#games", PHONE);
  await says(page, "No games yet");
  await openFile(page, "club.pdn", FILE);
  await tap(dialog(page).getByRole("button", { name: /^3 Cy/ }));
  await tap(button(page, "2. 5-9"));
  await tap(button(page, "Comment"));
  await page.getByRole("textbox", { name: "Comment" }).fill("Backs it up.");
  const assertPlace = async () => {
    await button(page, "Game 3 of 3").waitFor();
    await says(page, "Backs it up.");
    assert.deepEqual(await movesOf(page), ["9-14", "22-18", "5-9"]);
  };
  await page.reload();
  await assertPlace();
  await tab(page, "Learn");
  await tab(page, "Analysis");
  await assertPlace();

  await tab(page, "Games");
  await says(page, "club.pdn");
  await openFile(page, "club.pdn", FILE);
  await tap(button(dialog(page), "Close"));
  await assertPlace();
  await tab(page, "Games");
  const { name, bytes } = await download(page, button(page, "Export"));
  assert.equal(name, "club.pdn");
  assert.match(bytes.toString(), /"Ann".*11-15.*"Cy".*5-9 \{Backs it up\.\}/s);
  await tap(page.getByRole("button", { name: /club\.pdn/ }));
  await assertPlace();
});

test("a very large file is stored only if the user says so", async (t) => {
  const page = await site.open(t, "site/#games", PHONE);
  await says(page, "No games yet");
  const large = `[GameType "21"] {${"long ".repeat(1000)}} 1. 11-15 *\n\n`.repeat(900);
  for (const [answer, listed] of [
    ["Only open it", "No games yet"],
    ["Keep it", "900 games"],
  ]) {
    await openFile(page, "large.pdn", large);
    await tap(button(dialog(page), answer));
    await tap(dialog(page).getByRole("button", { name: /^2 / }));
    await button(page, "Game 2 of 900").waitFor();
    await tab(page, "Games");
    await says(page, listed);
  }
});

test("a variation that is shown, and a pasted position, survive a reload", async (t) => {
  const page = await site.open(t, "site/#analysis/english", PHONE);
  await tapSquares(page, "11", "15", "23", "19");
  await tap(button(page, "One move back"));
  await tapSquares(page, "24", "20");
  await tap(button(page, "Flip the board"));
  await page.reload();
  await waitForPlies(page, 2);
  assert.deepEqual(await movesOf(page), ["11-15", "24-20"]);
  assert.equal(await onBoard(page, ({ orientation }) => orientation), "white");
  assert.equal((await stored(page, "studies")).length, 1);
});

test("a review keeps its move through a lesson and a reload, and Analyse opens there", async (t) => {
  const game = new Game("english", { fen: "B:W19,22,27,31:B7,8,11,12" });
  for (const move of ["11-16", "22-18", "16x32"]) game.play(move);
  const page = await site.open(t, `site/#review/link/${writeLink(game.toRecord())}`, PHONE);
  await tap(page.getByRole("button", { name: /22-18 Blunder/ }));
  await tap(page.locator(".chips a").first());
  await says(page, "Step 1 of");
  await page.goBack();
  await page.getByRole("heading", { name: /22-18 Blunder/ }).waitFor();

  await tap(button(page.locator(".move-review"), "Try again"));
  await says(page, "Find a better move");
  await tapSquares(page, "27", "23");
  await says(page, "Best move");
  await page.reload();
  await says(page, "Best move");
  await tap(button(page.locator(".bar"), "Back to the review"));
  await tap(button(page, "Analyse"));
  await button(page, "Comment").waitFor();
  assert.deepEqual(await movesOf(page), ["11-16"]);
});

test("a half-done lesson goes on, and is completed only when every step is", async (t) => {
  const page = await site.open(t, "site/#learn/english/support", PHONE);
  await tap(button(page, "Skip"));
  await says(page, "Step 2 of 3");
  await tapSquares(page, "29", "25");
  await tap(button(page, "Next"));
  await says(page, "Step 3 of 3");
  await tapSquares(page, "25", "21");
  await waitForPlies(page, 2);
  await tab(page, "Rules");
  await page.goto(`${site.url}site/#learn/english`);
  await says(page, "1 of 3 steps done");
  await tap(page.getByRole("link", { name: "Advance with support" }));
  await waitForPlies(page, 2);
  await page.reload();
  await waitForPlies(page, 2);

  await tapSquares(page, "26", "17");
  await button(page, "Do step 1").waitFor();
  assert.equal(await page.evaluate(() => localStorage["hansu.lessons"]), undefined);
  await tap(button(page, "Do step 1"));
  await says(page, "Step 1 of 3");
  await tapSquares(page, "27", "23");
  await tap(button(page, "Back to the list"));
  await says(page, "Completed");
});

test("a wrong move in the lesson on shots is played out", async (t) => {
  const page = await site.open(t, "site/#learn/english/shot/1", PHONE);
  await says(page, "Step 1 of");
  await tapSquares(page, "30", "26");
  await button(page, "Try again").waitFor();
  assert.ok((await movesOf(page)).length > 2);
});

test("a puzzle whose solution was seen never counts as solved on return", async (t) => {
  const page = await site.open(t, "site/#puzzles/english", PHONE);
  await tap(button(page, "Solution"));
  const id = await page.evaluate(() => location.hash.split("/").at(-1));
  const { solution } = (await loadPuzzles("english")).find((puzzle) => puzzle.id === id);
  await tap(button(page, "Analyse"));
  await button(page, "Comment").waitFor();
  await page.goBack();
  await says(page, "This is the solution");
  assert.deepEqual(await movesOf(page), solution);

  await tap(button(page, "Start again"));
  for (let ply = 0; ply < solution.length; ply += 2) {
    await waitForPlies(page, ply);
    await page.reload();
    await waitForPlies(page, ply);
    await onBoard(page, (board, move) => board.submit(move), solution[ply]);
  }
  await says(page, "It will come back");
  await says(page, /^0 of \d+ solved/);
});

test("Back returns to where a long page was scrolled", async (t) => {
  const page = await site.open(t, "site/#rules/janggi", PHONE);
  await says(page, "Try it");
  await page.evaluate(() => scrollTo(0, 900));
  await page.waitForFunction(() => history.state?.scrollY === 900);
  await tab(page, "Games");
  await says(page, "No games yet");
  await page.goBack();
  await page.waitForFunction(() => scrollY === 900);
});

test("an address opens with the punctuation of a sentence after it", async (t) => {
  const link = writeLink(new Game("english", { ballot: true }).toRecord());
  const page = await site.open(t, undefined, PHONE);
  for (const address of [
    `#link/${link}.`,
    `#link/${link}),`,
    `embed.html#game=${link})`,
    "#rules/janggi.",
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}site/${address}`);
    await page.getByRole("grid").first().waitFor();
  }
});
