import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, writeLink } from "../../dist/index.js";
import { useBrowser } from "../support/browser.js";
import {
  addressOf,
  assertAccessible,
  button,
  CALM,
  clickSquares,
  dialog,
  movesOf,
  onBoard,
  startGame,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser();

/** 27-23 holds, and 22-18 loses two men at once. */
const THREATENED = "W:W19,22,27,31:B7,11,12,16";
/** 21-17 gives one man and takes two. */
const SHOT = "W:W21,25,29,30:B10,12,13,15";

const says = (page, text) => page.locator(".panel").getByText(text).first().waitFor();
const shapesOf = (page) =>
  onBoard(page, ({ shapes }) => shapes.map(({ from, to }) => `${from} ${to}`));

function reviewAddress(variant, options, moves) {
  const game = new Game(variant, options);
  for (const move of moves) game.play(move);
  return `site/#review/link/${writeLink(game.toRecord())}`;
}

test("a review finds the blunder, explains it on the board, and lets it be tried again", async (t) => {
  const address = reviewAddress("english", { fen: THREATENED }, ["22-18", "16x32", "18-14"]);
  const page = await site.open(t, address, { ...CALM, viewport: { width: 390, height: 844 } });
  await page.getByRole("region", { name: "Accuracy" }).getByText(/\d+%/).waitFor();
  const points = page.getByRole("region", { name: "Turning points" });
  await points.getByRole("button", { name: /22-18 Blunder/ }).click();
  assert.ok((await shapesOf(page)).includes("16 32"));
  await assertAccessible(page, "a review");
  await page.locator(".preview", { hasText: "Better" }).getByRole("button").first().click();
  assert.deepEqual(await movesOf(page), ["27-23"]);

  await page.getByRole("slider").press("ArrowRight");
  await says(page, "Only move");
  assert.deepEqual(await movesOf(page), ["22-18"]);

  await points.getByRole("button", { name: /Try again.*22-18/ }).click();
  await says(page, "Find a better move");
  await clickSquares(page, "22", "18");
  await says(page, "the move from the game");
  await button(page, "Take back").click();
  await clickSquares(page, "22", "17");
  await says(page, "White loses");
  await assertAccessible(page, "trying again");
  await button(page, "Take back").click();
  await clickSquares(page, "27", "23");
  await says(page, "Best move");
  await button(page, "Back to the review").first().click();
  await points.waitFor();
});

test("a review of three players can be stopped, and goes on", async (t) => {
  const game = new Game("chinese-checkers", { rules: { players: 3 } });
  const moves = Array.from({ length: 6 }, () => game.play(game.legalMoves()[0]));
  const page = await site.open(t, undefined, { ...CALM, colorScheme: "dark" });
  // Nothing can be judged until the search is let through.
  const { promise: stopped, resolve } = withResolvers();
  await page.route("**/chunks/client-*", (route) => stopped.then(() => route.continue()));
  await page.goto(site.url + reviewAddress(game.variant, { rules: { players: 3 } }, moves));
  await button(page, "Stop").click();
  resolve();
  await says(page, "0 of 6");
  await button(page, "Go on").click();
  const figures = page.getByRole("region", { name: "Accuracy" }).getByText(/\d+%/);
  await figures.first().waitFor();
  assert.equal(await figures.count(), 3);
  await assertAccessible(page, "a review in the dark");
});

function withResolvers() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test("the coach holds the computer back after a blunder, and only then", async (t) => {
  const page = await site.open(t, addressOf("new", "english", THREATENED), CALM);
  await page.getByRole("checkbox", { name: /Coach/ }).check();
  await startGame(page, "White");
  await clickSquares(page, "22", "18");
  await says(page, "That looks like a blunder");
  assert.equal(await onBoard(page, ({ thinking }) => thinking), false);
  await assertAccessible(page, "the coach's warning");
  await button(page.locator(".status"), "Take back").click();
  await waitForPlies(page, 0);
  await clickSquares(page, "27", "23");
  await waitForPlies(page, 2);
  await button(page, "Take back").click();
  await waitForPlies(page, 0);
  await clickSquares(page, "22", "18");
  await button(page, "Keep the move").click();
  await waitForPlies(page, 2);

  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await button(page, "Review").click();
  await page.getByRole("button", { name: /22-18 Blunder/ }).waitFor();
});

test("a hint and the analysis give the coach's reason, and draw it", async (t) => {
  const page = await site.open(t, addressOf("new", "english", SHOT), CALM);
  await startGame(page, "White");
  await button(page, "Hint").click();
  await says(page, /Hint: 21-17\. .+/);
  assert.ok((await shapesOf(page)).includes("25 11"));

  await page.goto(site.url + addressOf("analysis", "english", SHOT));
  await page.locator(".reason").click();
  await page.waitForFunction(() => {
    return document
      .querySelector("hansu-board")
      .shapes.some(({ from, to }) => from === "25" && to === "11");
  });
});
