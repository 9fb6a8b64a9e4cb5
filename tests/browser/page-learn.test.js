import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { loadPuzzles } from "../../dist/index.js";
import { dist, useBrowser } from "../support/browser.js";
import {
  assertAccessible,
  button,
  CALM,
  clickSquares,
  movesOf,
  onBoard,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser({ headers: { "access-control-allow-origin": "*" } });
const PHONE = { ...CALM, viewport: { width: 390, height: 844 } };

const says = (page, text) => page.locator(".panel").getByText(text).first().waitFor();

async function move(page, ...squares) {
  await page.waitForFunction(() => document.querySelector("hansu-board")?.movable);
  await clickSquares(page, ...squares);
}

async function next(page, step) {
  await button(page, "Next").click();
  await says(page, `Step ${step} of`);
}

/** Types the solver's moves, and waits for each reply. */
async function solve(page, { solution }) {
  for (let ply = 0; ply < solution.length; ply += 2) {
    await waitForPlies(page, ply);
    await page.locator("hansu-board").getByRole("grid").focus();
    await page.keyboard.type(`${solution[ply]}\n`);
  }
}

async function shownPuzzle(page, variant) {
  await says(page, "as estimated by the engine");
  const id = await page.evaluate(() => location.hash.split(/[/?]/)[2]);
  return (await loadPuzzles(variant)).find((puzzle) => puzzle.id === id);
}

test("a draughts lesson refutes a pitfall, takes back a stray move, and is remembered", async (t) => {
  const page = await site.open(t, "site/", PHONE);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByText("Short lessons").waitFor();
  await page.getByRole("link", { name: "English draughts" }).click();
  await page.getByRole("link", { name: "Advance with support" }).click();
  await move(page, "22", "18");
  await says(page, "Black jumped twice");
  await assertAccessible(page, "a refuted move");
  await button(page, "Try again").click();
  await move(page, "31", "26");
  await says(page, "not the one we are after");
  await waitForPlies(page, 0);
  await move(page, "27", "23");
  await next(page, 2);
  await move(page, "29", "25");
  await next(page, 3);
  await page.reload();
  await button(page, "Hint").click();
  await says(page, "Hint: 25-21");
  await move(page, "25", "21");
  await waitForPlies(page, 2);
  await move(page, "26", "17");
  await says(page, "Lesson complete");
  await button(page, "Back to the list").click();
  await page.reload();
  await page.locator(".card", { hasText: "Advance with support" }).getByText("Completed").waitFor();
  assert.equal(await page.getByText("Completed").count(), 1);
  await assertAccessible(page, "the list of lessons");
});

test("an Eopgi lesson is played by clicks, in Korean and in the dark", async (t) => {
  const options = { ...CALM, locale: "ko", colorScheme: "dark" };
  const page = await site.open(t, "site/#learn/eopgi-1/eopgi-stack", options);
  for (const [from, to, button] of [
    ["c3", "c6", "다음"],
    ["c3", "d5", "다음"],
    ["d3", "h3", "다음 강의"],
  ]) {
    await waitForPlies(page, 0);
    await move(page, from, to);
    await page.getByRole("button", { name: /^여기에 업기/ }).click();
    await page.locator(".feedback.right").waitFor();
    if (from === "d3") await assertAccessible(page, "a finished lesson");
    await page.getByRole("button", { name: button, exact: true }).click();
  }
  await says(page, "표시된 병 셋");
  for (const [ply, squares] of ["c3 c7", "c7 e6", "e6 h6"].entries()) {
    await waitForPlies(page, 2 * ply);
    await move(page, ...squares.split(" "));
  }
  await says(page, "잘했습니다");
});

test("the trainer counts a clean solution, and not one after a mistake", async (t) => {
  const page = await site.open(t, "site/#puzzles/english", PHONE);
  const first = await shownPuzzle(page, "english");
  assert.equal(first.estimatedDifficulty, (await loadPuzzles("english"))[0].estimatedDifficulty);
  await solve(page, first);
  await says(page, "Solved!");
  await page.getByRole("list", { name: "Themes" }).getByRole("link").first().waitFor();
  await assertAccessible(page, "a solved puzzle");
  await button(page, "Next puzzle").click();
  await button(page, "Skip").waitFor();
  const second = await shownPuzzle(page, "english");
  const submitOther = (board, right) =>
    board.submit(board.game.legalMoves().find(({ id }) => id !== right));
  await onBoard(page, submitOther, second.solution[0]);
  await says(page, "That is not it");
  await solve(page, second);
  await says(page, "It will come back");
  const stored = await page.evaluate(() => JSON.parse(localStorage["hansu.puzzles.english"]));
  assert.deepEqual(stored, {
    version: 1,
    value: { level: 1, solved: [first.id], missed: [second.id] },
  });
  await page.goto(`${site.url}site/#puzzles/english`);
  await button(page, "Skip").waitFor();
  assert.ok(![first.id, second.id].includes((await shownPuzzle(page, "english")).id));
  await says(page, /^1 of \d+ solved/);
});

test("a chosen theme is served, and the solution can be shown", async (t) => {
  const page = await site.open(t, "site/#puzzles/janggi", CALM);
  await says(page, /mates in/);
  const theme = page.getByRole("combobox", { name: "Theme" });
  const [chosen] = await theme.selectOption({
    index: (await theme.getByRole("option").count()) - 1,
  });
  const puzzle = await shownPuzzle(page, "janggi");
  assert.ok(puzzle.themes.includes(chosen));
  await button(page, "Solution").click();
  await waitForPlies(page, puzzle.solution.length);
  assert.deepEqual(await movesOf(page), puzzle.solution);
});

test("both snippets embed a puzzle that can be solved", async (t) => {
  const page = await site.open(t, "site/#puzzles/eopgi-2", CALM);
  const puzzle = await shownPuzzle(page, "eopgi-2");
  await button(page, "Share this puzzle").click();
  const script = await page.getByRole("textbox", { name: "Script snippet" }).inputValue();
  const iframe = await page.getByRole("textbox", { name: "Iframe" }).inputValue();
  await page.route("**/host.html", (route) =>
    route.fulfill({ contentType: "text/html", body: script + iframe }),
  );
  await page.goto(`${site.url}host.html`);
  await page.frameLocator("iframe").getByRole("button", { name: "Hint" }).waitFor();
  await solve(page, puzzle);
  await page.waitForFunction(() => document.querySelector("hansu-board").game.outcome);
});

test("in the single file, with storage forbidden, progress lasts for the visit", async (t) => {
  const page = await site.open(t, undefined, CALM);
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    });
  });
  const file = pathToFileURL(join(dist, "hansu.html")).href;
  await page.goto(`${file}#learn/chinese-checkers/chinese-checkers-moves/6`);
  await move(page, "19", "10");
  await says(page, "Well done");
  await button(page, "Back to the list").click();
  await page.getByText("1 of 6 steps done").waitFor();
  await page.goto(`${file}#puzzles/turkish`);
  await solve(page, await shownPuzzle(page, "turkish"));
  await says(page, /^1 of \d+ solved/);
});

test("an unknown lesson or puzzle is a broken link", async (t) => {
  const page = await site.open(t, undefined, CALM);
  for (const hash of [
    "learn/chess",
    "learn/janggi/shot",
    "puzzles/chinese-checkers",
    "puzzles/janggi/none",
  ]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}site/#${hash}`);
    await page.getByText("This link is broken").waitFor();
  }
});
