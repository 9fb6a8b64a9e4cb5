import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { driver, useBoards } from "../support/board.js";

const { show, browser } = useBoards();
const RECORD = "{Before <b>it</b>} 1. 11-15! 23-19 (1... 22-18 {An exchange} 2. 15x22) 2. 8-11 *";
const SHOT = '[FEN "W:W21,23,27,32:B3,14"] 1... 23-18 2. 14x23 27x18 *';

test("a record is stepped through, with its variations and comments", async (t) => {
  const page = await show(t, { variant: "english", record: RECORD });
  const comments = await page.locator("[part=comment]").allInnerTexts();
  assert.deepEqual(comments, ["Before <b>it</b>", "An exchange"]);
  await page.squares("11", "15");
  assert.deepEqual(await page.moves(), []);
  await page.choose("End");
  assert.deepEqual(await page.moves(), ["11-15", "23-19", "8-11"]);
  await page.choose("22-18");
  assert.match(await page.said(), /An exchange/);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await page.moves(), ["11-15", "22-18", "15x22"]);
  await page.evaluate(() => board.step(-2));
  assert.equal(await page.locator("[aria-current]").innerText(), "1. 11-15!");
  assert.equal((await page.fired("navigate")).map(({ ply }) => ply).join(), "3,2,3,1");
  await page.choose("Flip");
  assert.equal(await page.evaluate(() => board.orientation), "black");
  await page.set({ mode: "play" });
  await page.squares("24", "20");
  assert.deepEqual(await page.moves(), ["11-15", "24-20"]);
});

test("a puzzle refuses a wrong move, gives hints, replies and is solved", async (t) => {
  const page = await show(t, { variant: "english", mode: "puzzle", record: SHOT });
  await page.squares("21", "17");
  assert.deepEqual(await page.moves(), []);
  await page.choose("Hint");
  assert.match(await page.said(), /Hint: 23/);
  await page.squares("23", "18");
  await page.waitForFunction(() => board.game.history.length === 2);
  await page.squares("27", "18");
  const reports = await page.fired("puzzle");
  assert.equal(reports.map(({ state }) => state).join(), "wrong,correct,solved");
  assert.deepEqual([reports[2].mistakes, reports[2].hints], [1, 1]);
  await page.choose("Try again");
  assert.deepEqual(await page.moves(), []);
  await page.choose("Solution");
  await page.waitForFunction(() => board.game.history.length === 3);
  assert.equal((await page.fired("puzzle")).at(-1).state, "revealed");
});

test("another move that wins on the spot solves a puzzle", async (t) => {
  const puzzle = { fen: "W:W22,23:B18", record: "1... 22x15" };
  const page = await show(t, { variant: "english", mode: "puzzle", ...puzzle });
  await page.squares("23", "14");
  assert.equal((await page.fired("puzzle"))[0].state, "solved");
});

test("the editor takes an impossible position, says why, and makes stacks", async (t) => {
  const start = "9/9/9/9/9/9/9/9/4K4/9 w - - 0 1";
  const page = await show(t, { variant: "eopgi-1", mode: "edit", fen: start });
  const last = async () => (await page.fired("change")).at(-1);
  await page.choose("Cho chariot");
  await page.squares("a1", "i1");
  assert.equal(await page.getByRole("status").innerText(), (await last()).problem);
  await page.choose("Han general");
  await page.squares("d10");
  await page.choose("Cho horse");
  await page.choose("Stack");
  await page.squares("a1");
  await page.drag("a1", "c5");
  await page.drag("i1", { x: 700, y: 100 });
  await page.choose("Han to move");
  const { fen, problem } = await last();
  assert.deepEqual([fen, problem], ["3k5/9/9/9/9/2(RN)6/9/9/4K4/9 b - - 0 1", null]);
  await page.set({ mode: "play" });
  assert.equal(await page.evaluate(() => board.game.fen), fen);
});

test("the editor keeps its position under new rules, stacks on a drop, and undoes", async (t) => {
  const fen = "4k4/9/9/9/9/9/9/R1N6/4K4/9 w - - 3 9";
  const page = await show(t, { variant: "eopgi-2", mode: "edit", fen });
  const last = async () => (await page.fired("change")).at(-1).fen;
  await page.drag("a3", "a5");
  await page.set({ rules: { guardStacking: true } });
  await page.drag("a5", "c3");
  assert.equal(await last(), "4k4/9/9/9/9/9/9/2(RN)6/4K4/9 w - - 3 9");
  await page.choose("Undo");
  assert.equal(await last(), "4k4/9/9/9/9/R8/9/2N6/4K4/9 w - - 3 9");
});

test("a diagram of another game is refused, whenever it is given", async (t) => {
  const page = await show(t, { variant: "english" });
  const diagram = { turn: "cho", pieces: [{ square: "e2", side: "cho", kinds: ["general"] }] };
  await page.set({ diagram, mode: "edit" });
  assert.equal((await page.fired("error"))[0].code, "bad-position");
  await page.set({ theme: "dark" });
  await assert.rejects(page.set({ diagram }), /HansuError/);
  assert.equal((await page.marked("Black man")).length, 12);
});

test("axe finds no fault in any mode, light or dark", async (t) => {
  const page = await show(t, { variant: "eopgi-2", lang: "ko" });
  await page.squares("e2");
  for (const attributes of [
    { variant: "english", mode: "puzzle", record: SHOT },
    { variant: "chinese-checkers", mode: "edit", theme: "dark" },
    { variant: "chess" },
    { variant: "english", record: RECORD, theme: "dark" },
  ]) {
    await page.evaluate((given) => mount(given), attributes);
  }
  await page.evaluate(() => board.step(1));
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run("hansu-board"));
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(faults, []);
});

test("each example page shows its board and its markup", async (t) => {
  const page = await browser.open(t, "site/examples/");
  const links = await page.locator("li a").evaluateAll((all) => all.map(({ href }) => href));
  assert.equal(links.length, 6);
  for (const link of links) {
    await page.goto(link);
    assert.match(await page.locator("pre").innerText(), /<hansu-board/);
    await page.getByRole("gridcell").first().waitFor();
  }
});

test("the two windows of the example play each other", async (t) => {
  const white = driver(await browser.open(t, "site/examples/two-windows.html"));
  await white.locator("hansu-board[movable]").waitFor();
  await white.squares("32", "28");
  const opened = white.context().waitForEvent("page");
  await white.getByRole("link", { name: "Open the other side" }).click();
  const black = driver(await opened);
  await black.getByRole("gridcell", { name: "28, White man" }).waitFor();
  await black.squares("19", "23");
  await white.getByRole("gridcell", { name: "23, Black man" }).waitFor();
  assert.deepEqual(await white.moves(), ["32-28", "19-23"]);
});

test("a record's commands are hidden, and its shapes are drawn at their move", async (t) => {
  const record = "1. 11-15 {[%clk 0:04:59] [%csl R1]} 23-19 {[%clk 0:04:58] Usual.}";
  const page = await show(t, { variant: "english", record });
  assert.deepEqual(await page.locator("[part=comment]").allInnerTexts(), ["Usual."]);
  assert.equal(await page.locator("[part=move]").first().getAttribute("title"), "4:59");
  const pictureAfter = async (move) => {
    await page.set({ record: `1. ${move}` });
    await page.evaluate(() => board.step(1));
    await page.evaluate(() => painted());
    return page.locator("canvas").first().screenshot();
  };
  const plain = await pictureAfter("11-15");
  assert.ok(plain.equals(await pictureAfter("11-15 {[%clk 0:04:59]}")));
  assert.ok(!plain.equals(await pictureAfter("11-15 {[%csl R1]}")));
});
