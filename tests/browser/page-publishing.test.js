// Drawing in Analysis, and printing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readGames, readLink, writeLink } from "../../dist/index.js";
import { driver } from "../support/board.js";
import { useBrowser } from "../support/browser.js";
import {
  assertAccessible,
  button,
  CALM,
  clickSquares,
  download,
  onBoard,
  storedWhen,
  waitForPlies,
} from "../support/page.js";
import { PHONE, tap } from "../support/phone.js";

const site = useBrowser();

const addressOf = (text, view = "") => `site/#link/${writeLink(readGames(text).games[0])}${view}`;
/** Those of the engine have a width. */
const shapesOf = (page) => onBoard(page, ({ shapes }) => shapes.filter(({ width }) => !width));

test("what a finger draws is kept on the move: after a reload, in files and in the link", async (t) => {
  const page = driver(await site.open(t, addressOf("1. 79졸78 41병42", "?at=1"), PHONE), true);
  await waitForPlies(page, 1);
  await page.waitForFunction(() => document.querySelector("hansu-board").shapes.length > 0);
  await tap(button(page, "Draw arrows and rings"));
  await page.drag("a7", "b7");
  await tap(button(page, "Red"));
  await page.squares("e9");
  await assertAccessible(page, "drawing");
  const drawn = [
    { from: "a7", to: "b7", color: "green" },
    { from: "e9", color: "red" },
  ];
  await storedWhen(page, ([study]) => study?.record.includes("Re9"), "studies");
  await page.reload();
  await waitForPlies(page, 1);
  assert.deepEqual(await shapesOf(page), drawn);
  await tap(button(page, "One move back"));
  assert.deepEqual(await shapesOf(page), []);

  await tap(button(page, "Share"));
  const link = await page.getByLabel("Link to the game", { exact: true }).inputValue();
  assert.deepEqual(readLink(link.split("/").at(-1)).mainLine()[0].shapes, drawn);
  for (const format of ["GIB", "JSON"]) {
    const { bytes } = await download(page, button(page, format));
    assert.deepEqual(readGames(bytes).games[0].mainLine()[0].shapes, drawn, format);
  }
  const picture = await download(page, button(page, "Picture (SVG)"));
  assert.match(String(picture.bytes), /^<svg .*<title>Janggi board/);
});

test("printing gives a score sheet with comments and diagrams, and none of the screen", async (t) => {
  const text = `[Event "Cup"][White "<b>Ada</b>"][Black "Ben"][Result "2-0"]
    1. 32-28 {[%cal G1923] <i>Usual</i>} 19-23 (1... 18-23 {Quiet}) 2. 28x19 14x23 2-0`;
  const page = await site.open(t, addressOf(text), { ...CALM, colorScheme: "dark" });
  await waitForPlies(page, 0);
  await page.pdf();
  await page.emulateMedia({ media: "print" });
  const sheet = page.locator(".score-sheet");
  await sheet.waitFor();
  assert.equal(await page.locator("#app").isVisible(), false);
  const scheme = await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.doesNotMatch(scheme, /dark/);
  assert.deepEqual(await sheet.locator("h1, p, .side-line, figcaption").allTextContents(), [
    "<b>Ada</b> – Ben",
    "International draughts · Symmetrical variation · Cup · 2-0",
    "1. 32-28",
    "After 32-28",
    "<i>Usual</i>",
    "1… 19-23",
    "1… 18-23 Quiet ",
    "2. 28x19 14x23",
    "The final position",
    "2-0",
  ]);
  assert.match(await sheet.locator("svg desc").first().textContent(), /Arrow from 19 to 23/);

  await page.emulateMedia({ media: "screen" });
  await page.getByRole("link", { name: "Rules" }).click();
  await sheet.waitFor({ state: "detached" });
  await page.emulateMedia({ media: "print" });
  await page.locator("#app h1").waitFor();
});

test("a game in play is printed as it stands, also from Share", async (t) => {
  const page = await site.open(t, "site/#english", CALM);
  await waitForPlies(page, 0);
  await clickSquares(page, "11", "15");
  await waitForPlies(page, 2);
  await page.waitForFunction(() => {
    dispatchEvent(new Event("beforeprint"));
    return document.querySelector(".score-sheet")?.textContent.includes("1. 11-15");
  });
  await page.evaluate(() => {
    window.print = () => Object.assign(window, { wasPrinted: true });
  });
  await button(page, "Share").click();
  await button(page, "Print the game").click();
  assert.equal(await page.evaluate("wasPrinted"), true);
});

test("a review prints its game, with the setups in Janggi", async (t) => {
  const address = addressOf('[초차림 "마상상마"][한차림 "마상상마"] 1. 79졸78');
  const page = await site.open(t, address.replace("#link", "#review/link"), CALM);
  await page.locator(".graph").waitFor();
  await page.emulateMedia({ media: "print" });
  const captions = page.locator(".score-sheet figcaption");
  await captions.first().waitFor();
  assert.deepEqual(await captions.allTextContents(), ["The start", "The final position"]);
});

test("the first screen leads to the tournament example", async (t) => {
  const page = await site.open(t, "site/", CALM);
  await page.getByRole("link", { name: "your club's site" }).click();
  await page.getByRole("link", { name: "A tournament" }).click();
  await page.getByRole("combobox").selectOption("3");
  await page.getByText("Winter Cup · Riverside Club · Round 3 · 1-0").waitFor();
  assert.equal(await page.locator("option:enabled").count(), 3);
  await page.locator("pre").getByText(`[Event "Winter Cup"]`).waitFor();
});
