import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, useBrowser } from "../support/browser.js";
import {
  addressOf,
  button,
  CALM,
  choose,
  clickSquares,
  dialog,
  movesOf,
  onBoard,
  playMoves,
  startGame,
  VARIANTS,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser();
const SINGLE_FILE = pathToFileURL(`${dist}/hansu.html`).href;

const passButton = (page) => button(page.locator(".tools"), "Pass");

/** Clicks the engine's choice for the person, then waits for the computer's answer. */
async function playRound(page) {
  const { move, plies } = await onBoard(page, async ({ game }) => {
    const { move } = await game.suggest({ nodes: 8000, seed: 1 });
    return { move, plies: game.history.length };
  });
  if (move.kind === "pass") await passButton(page).click();
  else await clickSquares(page, move.from);
  for (const square of move.kind === "pass" ? [] : move.path) {
    if ((await movesOf(page)).length === plies) await clickSquares(page, square);
  }
  await page.waitForFunction((plies) => {
    const board = document.querySelector("hansu-board");
    // A move that ends the game may be asked about first.
    const asks = /Play it anyway|^Pass$/;
    const scope = document.querySelector("dialog") ?? board.shadowRoot;
    const yes = [...scope.querySelectorAll("button")].find((b) => asks.test(b.textContent));
    if (board.game.history.length === plies) yes?.click();
    return board.game.outcome || board.game.history.length === plies + 2;
  }, plies);
}

for (const [variant, address] of [
  ["english", "site/"],
  ["international", "site/"],
  ["janggi", SINGLE_FILE],
]) {
  test(`a whole game of ${variant} is played by clicks`, async (t) => {
    const page = await site.open(t, `${address}#new/${variant}`, CALM);
    await startGame(page, "1");
    while (!(await onBoard(page, ({ game }) => game.outcome))) await playRound(page);

    const moves = await movesOf(page);
    assert.ok(moves.length >= 5);
    assert.equal(await page.locator(".moves .move").count(), moves.length);
    const { winner } = await onBoard(page, ({ game }) => game.outcome);
    const result = await page.locator(".result").innerText();
    assert.match(result, new RegExp(winner ? `${winner} wins.*\\n+.+ · You` : "Draw\\n+.", "i"));
  });
}

test("from file://, every variant's address starts a game and the computer answers", async (t) => {
  const page = await site.open(t, undefined, { ...CALM, offline: true });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const variant of VARIANTS) {
    await page.goto(`${SINGLE_FILE}#${variant}`);
    await page.waitForFunction(
      (variant) => document.querySelector("hansu-board")?.game?.variant === variant,
      variant,
    );
    const move = await onBoard(page, ({ game }) =>
      game.legalMoves().find(({ kind }) => kind === "plain"),
    );
    await clickSquares(page, move.from, move.to);
    await waitForPlies(page, 2);
    assert.equal((await movesOf(page))[0], move.id);
  }
  assert.deepEqual(
    requests.filter((url) => !/^(blob|data):/.test(url) && !url.startsWith(SINGLE_FILE)),
    [],
  );
});

test("a first-time visitor plays after two taps, in the browser's language", async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: "ko-KR" };
  const page = await site.open(t, "site/", phone);
  await page.getByRole("link", { name: "장기", exact: true }).tap();
  await button(page, "대국 시작").tap();
  await page.getByText("둘 차례입니다").waitFor();

  await clickSquares(page, "b3", "b7");
  assert.match(await page.locator(".status.warning").innerText(), /포/);
  await button(page, "설정").tap();
  await choose(page, "English");
  await page.reload();
  await page.getByText("Your move").waitFor();
  await clickSquares(page, "b3", "b7");
  assert.match(await page.locator(".status.warning").innerText(), /cannon/i);
});

test("hint, earlier positions, take back, flip, draw offer and resignation", async (t) => {
  const page = await site.open(t, "site/#english", CALM);
  await button(page, "Hint").click();
  await page.getByText(/^Hint: \d+-\d+\. /).waitFor();
  const { from, to } = await onBoard(page, (board) => board.shapes.at(-1));
  await clickSquares(page, from, to);
  await waitForPlies(page, 2);
  assert.deepEqual(await onBoard(page, (board) => board.shapes), []);

  await button(page, "To the start").click();
  await waitForPlies(page, 0);
  await page.keyboard.press("End");
  await waitForPlies(page, 2);
  await button(page, "Take back").click();
  await waitForPlies(page, 0);

  const heightOf1 = () => onBoard(page, (board) => board.pointOf("1").y);
  const before = await heightOf1();
  await button(page, "Flip the board").click();
  assert.ok((await heightOf1()) < before);

  await button(page, "Draw").click();
  await page.getByText("The computer declines").waitFor();
  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await page.getByText("Resignation · You lost").waitFor();
});

test("the computer takes a draw when it is behind, and not when ahead", async (t) => {
  const page = await site.open(t, addressOf("new", "english", "B:W29,30:B1-8"), CALM);
  await startGame(page);
  await button(page, "Draw").click();
  await page.getByText("Agreement", { exact: true }).waitFor();

  await page.goto(site.url + addressOf("new", "english", "B:W25-32:B1,2"));
  await startGame(page);
  await button(page, "Draw").click();
  await page.getByText("it likes its position").waitFor();
});

test("Janggi calls check and its answer, keeps the score, and ends on two passes", async (t) => {
  const fen = "3a1a3/4k4/9/4r4/R8/9/9/9/3K5/9 w - - 0 1";
  const page = await site.open(t, addressOf("new", "janggi", fen), CALM);
  await startGame(page, "Two people");
  await playMoves(page, "a6 a9");
  await page.getByText("Check! Han to move").waitFor();
  await playMoves(page, "e9 e10");
  await page.getByText("Parried! Cho to move").waitFor();
  await playMoves(page, "a9 a10", "e7 e6", "a10 d10", "e10 d10");
  const han = page.getByRole("region", { name: "Han" });
  assert.equal(await han.getByRole("img", { name: "17.5 points" }).count(), 1);
  assert.equal(await han.getByRole("img", { name: "chariot" }).count(), 1);

  await passButton(page).click();
  await button(dialog(page), "Pass").click();
  await page.getByText("Cho passed.").waitFor();
  await passButton(page).click();
  await button(dialog(page), "Pass").click();
  await page.getByRole("heading", { name: "Han wins on points" }).waitFor();
});

test("setups, rule books and house rules reach the game", async (t) => {
  const page = await site.open(t, "site/#new/eopgi-2", CALM);
  await page.getByRole("group", { name: "Han's setup" }).getByLabel("Outer").check();
  await page.getByRole("group", { name: "Cho's setup" }).getByLabel("Left").check();
  await page.getByLabel("Guards may stack").check();
  await startGame(page, "Traditional", "Two people");
  const { fen, rules } = await onBoard(page, ({ game }) => game.toJSON());
  assert.match(fen, /^rbna1anbr\/.*\/RBNA1ABNR /);
  assert.deepEqual([rules.preset, rules.bikjang, rules.guardStacking], ["traditional", true, true]);
});

test("a rematch replays the ballot opening with colours swapped", async (t) => {
  const page = await site.open(t, "site/#new/english", CALM);
  await startGame(page, "3-move ballot", "White");
  const opening = await movesOf(page);
  assert.equal(opening.length, 3);
  assert.equal(await button(page, "Take back").isDisabled(), true);

  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await button(page, "Rematch").click();
  await waitForPlies(page, 4);
  assert.deepEqual((await movesOf(page)).slice(0, 3), opening);
  assert.match(await page.getByRole("region", { name: "Black" }).innerText(), /You/);
});

test("byo-yomi renews with a move, is used up by waiting, and then loses", async (t) => {
  const page = await site.open(t, undefined, CALM);
  await page.clock.install();
  await page.goto(`${site.url}site/#new/janggi`);
  await page.getByLabel("Clock").selectOption({ label: "1 min each" });
  await page.getByLabel("Extra time").selectOption({ label: "Byo-yomi 3 × 60 s" });
  await startGame(page, "Two people");
  const clock = page.getByRole("region", { name: "Han" }).getByRole("timer");

  await playMoves(page, "a4 b4");
  await page.clock.fastForward(121_000);
  await clock.getByText("2 × byo-yomi").waitFor();
  await playMoves(page, "a7 b7");
  await clock.getByText("1:00").waitFor();
  await page.reload();
  await clock.getByText("2 × byo-yomi").waitFor();

  await playMoves(page, "i4 h4");
  await page.clock.fastForward(121_000);
  await page.getByText("Out of time", { exact: true }).waitFor();
  assert.equal(await onBoard(page, ({ game }) => game.outcome.winner), "cho");
});

test("Chinese Checkers seats people and computers, in teams", async (t) => {
  const page = await site.open(t, "site/#new/chinese-checkers", CALM);
  await page.getByRole("group", { name: "Players" }).getByLabel("4").check();
  await page.getByRole("group", { name: "Blue" }).getByLabel("Person").check();
  await page.getByLabel("Teams").check();
  await startGame(page);
  await clickSquares(page, "114", "105");
  await page.getByText("Blue to move").waitFor();
  assert.equal((await movesOf(page)).length, 2);
  assert.equal(await onBoard(page, ({ game }) => game.rules.teams), true);
});

test("after the first is home, the rest may play on for places", async (t) => {
  const fen = "A:A1-9,18:C11-14,24-26,36,37,47:E20-23,33-35,45,46,56";
  const page = await site.open(t, addressOf("new", "chinese-checkers", fen), CALM);
  for (const side of ["Green", "White"]) {
    await page.getByRole("group", { name: side }).getByLabel("Person").check();
  }
  await startGame(page);
  await playMoves(page, "18 10");
  await page.getByRole("heading", { name: "Red wins" }).waitFor();

  await button(page, "Play on for places").click();
  await page.getByText("Green to move").waitFor();
  assert.match(await page.getByRole("region", { name: "Red" }).innerText(), /Home/);
  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  assert.match(await page.locator(".places").innerText(), /1\.\s*Red\s*2\.\s*White\s*3\.\s*Green/);
});

test("the computer is given its clock, and replies at full strength with seconds left", async (t) => {
  const page = await site.open(t, "site/#new/english", CALM);
  await page.getByLabel("Clock").selectOption({ label: "1 min each" });
  await startGame(page, "10");
  await onBoard(page, (board) => {
    const readClock = board.clock;
    window.clocks = [];
    board.clock = (side) => {
      clocks.push(readClock(side));
      return { remainingMs: 0 };
    };
    const { suggest } = board.game;
    board.game.suggest = async (options) =>
      (window.answer = await suggest.call(board.game, { ...options, book: false }));
  });
  await clickSquares(page, "11", "15");
  await waitForPlies(page, 2);
  const [clocks, nodes] = await page.evaluate(() => [window.clocks, window.answer.nodes]);
  assert.equal(clocks.length, 1);
  assert.ok(clocks[0].remainingMs > 0 && clocks[0].remainingMs <= 55_000);
  assert.ok(nodes < 3000, `${nodes}`);
});
