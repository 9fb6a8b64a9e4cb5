// No tap does what the player did not mean.
import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import {
  addressOf,
  button,
  CALM,
  dialog,
  movesOf,
  onBoard,
  storedWhen,
  waitForPlies,
} from "../support/page.js";
import { doubleTap, PHONE, tap, tapAt, tapSquares } from "../support/phone.js";

const site = useBrowser();
const says = (page, text) => page.getByText(text).first().waitFor();
const passButton = (page) => button(page.locator(".tools"), "Pass");

async function begin(t, address, ...choices) {
  const page = await site.open(t, address, PHONE);
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await tap(button(page, "Start the game"));
  await button(page, "Hint").waitFor();
  return page;
}

test("the second tap on Start or Rematch presses nothing, on the smallest phone too", async (t) => {
  for (const viewport of [PHONE.viewport, { width: 360, height: 560 }]) {
    const page = await site.open(t, "site/#new/janggi", { ...PHONE, viewport });
    await page.getByRole("radio", { name: "Two people" }).check();
    await page.evaluate(() => {
      window.pressed = [];
      document.addEventListener("click", ({ target }) => pressed.push(target.textContent));
    });
    await page.evaluate(() => pressed.splice(0));
    await doubleTap(button(page, "Start the game"), () => button(page, "Hint").waitFor());
    await onBoard(page, ({ game }) => game.resign("cho"));
    await doubleTap(button(page, "Rematch"), () => button(page, "Hint").waitFor());
    assert.deepEqual(await page.evaluate(() => pressed), ["Start the game", "Rematch"]);
    assert.deepEqual(await movesOf(page), []);
  }
});

test("double taps on Skip, Solution, Next puzzle and Delete act once, and the step buttons twice", async (t) => {
  const page = await site.open(t, "site/#learn/english/shot", PHONE);
  await doubleTap(button(page, "Skip"), () => says(page, "Step 2 of"));
  await says(page, "Step 2 of");

  await page.goto(`${site.url}site/#puzzles/english`);
  await doubleTap(button(page, "Solution"), () => button(page, "Analyse").waitFor());
  await says(page, "This is the solution");
  await doubleTap(button(page, "Next puzzle"), () => button(page, "Skip").waitFor());
  const seen = await page.evaluate(() => JSON.parse(localStorage["hansu.attempts.english"]).value);
  assert.equal(seen.length, 2);

  await page.goto(`${site.url}site/#analysis/english`);
  await button(page, "Comment").waitFor();
  await tapSquares(page, "11", "15", "23", "19", "8", "11");
  await doubleTap(button(page, "Delete"));
  assert.deepEqual(await movesOf(page), ["11-15", "23-19"]);
  await doubleTap(button(page, "One move back"));
  assert.deepEqual(await movesOf(page), []);
});

test("a double click acts once, and does not close the dialog that it opened", async (t) => {
  const page = await site.open(t, "site/#learn/english/shot", CALM);
  await button(page, "Skip").dblclick();
  await says(page, "Step 2 of");
  await page.goto(`${site.url}site/#english`);
  await button(page, "Resign").dblclick();
  assert.equal(await dialog(page).count(), 1);
});

test("a tap outside a dialog only closes it", async (t) => {
  const page = await begin(t, "site/#new/english", "Two people");
  await tapSquares(page, "11", "15");
  const { x, y } = await button(page, "Take back").boundingBox();
  await tap(button(page, "Resign"));
  await dialog(page).waitFor();
  await tapAt(page, { x: x + 20, y: y + 20 });
  await dialog(page).waitFor({ state: "detached" });
  await storedWhen(page, ([saved]) => saved);
  assert.deepEqual(await movesOf(page), ["11-15"]);
});

test("the buttons that a piece offers lie on no point and no clock, at any size", async (t) => {
  const fen = "rbna1a3/4k4/1c2c1n2/2p1bppp1/9/9/P1PP2r2/2N3CC1/R4KR2/3A1ABN1 w - - 0 10";
  const page = await site.open(t, addressOf("new", "janggi", fen), PHONE);
  await page.getByLabel("Clock").selectOption({ label: "10 min each" });
  await tap(button(page, "Start the game"));
  await button(page, "Hint").waitFor();
  await tapSquares(page, "f2");
  for (const [width, height] of [
    [360, 560],
    [844, 390],
    [768, 1024],
    [1440, 900],
    [390, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(() => {
      const { shadowRoot } = document.querySelector("hansu-board");
      const bar = shadowRoot.querySelector("[part=choices]:popover-open")?.getBoundingClientRect();
      const others = [shadowRoot.querySelector("canvas"), ...document.querySelectorAll(".clock")];
      const isClear = (box) =>
        box.right <= bar.left ||
        box.left >= bar.right ||
        box.bottom <= bar.top ||
        box.top >= bar.bottom;
      return bar && others.every((other) => isClear(other.getBoundingClientRect()));
    });
  }
  await tapSquares(page, "e2");
  await says(page, "would leave your general in check");
  assert.deepEqual(await movesOf(page), []);
});

test("a pass that lets the opponent win is asked about, and none is made in an earlier position", async (t) => {
  const page = await begin(t, "site/#new/janggi", "Two people");
  await tapSquares(page, "a4", "b4", "a7", "b7");
  await tap(passButton(page));
  await dialog(page).getByText("Han wins on points").waitFor();
  await tap(button(dialog(page), "Cancel"));
  await tapSquares(page, "e2");
  await tap(button(page.locator("hansu-board"), "Pass"));
  await page.locator("[part=choices]").getByText("Han wins on points").waitFor();
  await tap(button(page, "Cancel"));

  await tap(button(page, "One move back"));
  for (const name of ["Pass", "Take back", "Hint", "Draw"]) {
    assert.equal(await button(page.locator(".tools"), name).isDisabled(), true, name);
  }
  await tap(button(page, "Back to the game"));
  await tapSquares(page, "i4", "h4");
  await tap(passButton(page));
  await waitForPlies(page, 4);
});

test("resigning among three says that it ends the game for all", async (t) => {
  const page = await site.open(t, "site/#new/chinese-checkers", PHONE);
  await page.getByRole("group", { name: "Players" }).getByLabel("3").check();
  await tap(button(page, "Start the game"));
  await tap(button(page, "Resign"));
  await dialog(page).getByText("ends the game for every player").waitFor();
});
