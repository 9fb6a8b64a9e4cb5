import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import {
  button,
  CALM,
  dialog,
  movesOf,
  onBoard,
  startGame,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser();
const PHONE = { ...CALM, viewport: { width: 390, height: 720 }, hasTouch: true };

test("on a phone, four levels are played by touch and by keys, and the others play on after a resignation", async (t) => {
  const page = await site.open(t, "site/#new/checkers-3d", PHONE);
  await page.getByRole("group", { name: "Players" }).getByRole("radio", { name: "4" }).check();
  await startGame(page, "1");
  for (const square of ["A11", "B15"]) {
    const { x, y } = await onBoard(page, (board, square) => board.pointOf(square), square);
    await page.touchscreen.tap(x, y);
  }
  await waitForPlies(page, 4);
  assert.equal((await movesOf(page))[0], "A11-B15");

  const levels = new Set();
  await page.getByRole("grid").focus();
  for (const key of [...Array(32).fill("ArrowDown"), ...Array(32).fill("ArrowUp")]) {
    await page.keyboard.press(key);
    const cursor = await page.getByRole("grid").getAttribute("aria-activedescendant");
    levels.add(cursor.charAt("at-".length));
  }
  assert.deepEqual([...levels].sort(), ["A", "B", "C", "D"]);

  await button(page, "Resign").click();
  await dialog(page).getByText("the others play on").waitFor();
  await button(dialog(page), "Resign").click();
  await page.reload();
  await page.waitForFunction(() => document.querySelector("hansu-board")?.game?.history.length > 6);
  assert.equal((await movesOf(page))[4], "black-out");
  assert.match(await page.getByRole("region", { name: "Black" }).innerText(), /Out/);
});
