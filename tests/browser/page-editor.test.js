// The editor never loses or changes a position unasked.
import assert from "node:assert/strict";
import { test } from "node:test";
import { driver } from "../support/board.js";
import { useBrowser } from "../support/browser.js";
import { addressOf, button, dialog, onBoard } from "../support/page.js";
import { PHONE, tap, tapSquares } from "../support/phone.js";

const site = useBrowser();
const FEN = "4k4/9/9/9/9/9/9/R1N6/4K4/9 w - - 3 9";

async function assertShows(page, fen, pieces) {
  await page.waitForFunction(
    (fen) => document.querySelector(".copy-row input")?.value === fen,
    fen,
  );
  assert.equal(await onBoard(page, ({ diagram }) => diagram.pieces.length), pieces);
}

test("a rule switch and an edit keep the position and its counts, and each can be undone after a reload", async (t) => {
  const page = driver(await site.open(t, addressOf("editor", "eopgi-2", FEN), PHONE), true);
  await page.getByLabel("Guards may stack").check();
  await assertShows(page, FEN, 4);
  await tapSquares(page, "a3", "a5");
  await assertShows(page, "4k4/9/9/9/9/R8/9/2N6/4K4/9 w - - 3 9", 4);
  await page.drag("a5", "c3");
  const stacked = "4k4/9/9/9/9/9/9/2(RN)6/4K4/9 w - - 3 9";
  await assertShows(page, stacked, 3);
  await page.drag("e2", "c3");
  await page.getByText("never holds three").waitFor();
  await assertShows(page, stacked, 3);

  await tap(button(page, "Clear the board"));
  await page.reload();
  await tap(button(page, "Undo"));
  await assertShows(page, stacked, 3);
  await page.keyboard.press("Control+z");
  await tap(button(page, "Undo"));
  await assertShows(page, FEN, 4);
  await tap(button(page, "Redo"));
  await assertShows(page, "4k4/9/9/9/9/R8/9/2N6/4K4/9 w - - 3 9", 4);
});

test("a finished position is called so, and no game starts from it", async (t) => {
  const mate = "3ka4/R8/9/9/6p2/9/3R5/9/4K4/9 b - - 0 1";
  const page = await site.open(t, undefined, PHONE);
  for (const [screen, name] of [
    ["editor", "Play from here"],
    ["new", "Start the game"],
  ]) {
    await page.goto(site.url + addressOf(screen, "janggi", mate));
    await button(page, name).waitFor();
    await page.getByText("The game is over in this position: Cho wins · Checkmate").waitFor();
    assert.equal(await button(page, name).isDisabled(), true);
  }
});

test("another number of players asks before it replaces an edited position", async (t) => {
  const page = await site.open(t, "site/#editor/chinese-checkers", PHONE);
  await tapSquares(page, "112", "61");
  const three = page.getByRole("group", { name: "Players" }).getByLabel("3");
  await tap(three);
  await tap(button(dialog(page), "Cancel"));
  assert.equal(
    await onBoard(page, ({ diagram }) => diagram.pieces.some(({ square }) => square === "61")),
    true,
  );
  assert.equal(await three.isChecked(), false);
  await tap(three);
  await tap(button(dialog(page), "Start position"));
  await page.waitForFunction(
    () => document.querySelector("hansu-board").diagram.pieces.length === 30,
  );
});
