// Two people play by sending each other links.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, readLink, writeLink } from "../../dist/index.js";
import { useBrowser } from "../support/browser.js";
import {
  assertAccessible,
  button,
  CALM,
  choose,
  dialog,
  movesOf,
  onBoard,
  paste,
  playMoves,
  startGame,
  stored,
  storedWhen,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser();
const says = (page, text) => page.getByText(text).first().waitFor();

async function newGame(t, variant, ...choices) {
  const page = await site.open(t, `site/#new/${variant}`, CALM);
  for (const name of ["Friend by link", ...choices]) await choose(page, name);
  await button(page, "Start the game").click();
  await button(page, "Resign").waitFor();
  return page;
}

async function linkShown(page) {
  const link = await dialog(page).getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

async function send(page, name = "Send my move") {
  await button(page, name).press("Enter");
  return linkShown(page);
}

/** A link with a right checksum, as somebody with the library could make it. */
function remade(link, moves, { options, end = () => {} } = {}) {
  const [address, text] = link.split("#friend/");
  const game = new Game("english", options);
  for (const move of moves.split(" ")) game.play(move);
  end(game);
  const record = Object.assign(game.toRecord(), { tags: readLink(text).tags });
  return `${address}#friend/${writeLink(record)}`;
}

test("a game goes to and fro, and stays one game on each device", async (t) => {
  const mine = await newGame(t, "english");
  await playMoves(mine, "9 13");
  await button(mine, "Take back").click();
  await playMoves(mine, "11 15");
  await says(mine, "Old Faithful");
  const first = await send(mine);
  assert.equal(await button(mine, "Take back").isDisabled(), true);

  const theirs = await site.open(t, first, CALM);
  await says(theirs, "Your move");
  assert.deepEqual(await onBoard(theirs, (board) => [board.movable, board.orientation]), [
    "white",
    "white",
  ]);
  assert.equal(await theirs.getByRole("button", { name: /Hint|Analyse/ }).count(), 0);
  assert.equal(await button(theirs, "Take back").isDisabled(), true);
  assert.deepEqual(theirs.workers(), []);
  await playMoves(theirs, "23 19");
  await button(theirs, "Draw").click();
  await button(dialog(theirs), "Offer a draw").click();
  await says(theirs, "It also offers a draw.");
  await assertAccessible(theirs, "sending");
  const answer = await linkShown(theirs);

  // A messenger opens it in a new tab, and the old tab catches up.
  const tab = await mine.context().newPage();
  await tab.goto(answer);
  await says(tab, "A draw is offered. Your move");
  await storedWhen(tab, ([saved]) => saved.game.moves.length === 2);
  await tab.close();
  await mine.evaluate(() => dispatchEvent(new Event("focus")));
  await waitForPlies(mine, 2);
  await button(mine, "Draw").click();
  await button(dialog(mine), "Accept").click();
  await paste(theirs, await send(mine, "Send the result"));
  await says(theirs, "Agreement");
  for (const page of [mine, theirs]) {
    const games = await storedWhen(page, ([saved]) => saved.outcome);
    assert.deepEqual(
      games.map(({ game }) => game.moves),
      [["11-15", "23-19"]],
    );
  }
});

test("an old or altered link changes nothing, and says why", async (t) => {
  const mine = await newGame(t, "english", "White");
  const theirs = await site.open(t, await send(mine, "Invite my friend"), CALM);
  await playMoves(theirs, "11 15");
  const old = await send(theirs);
  await mine.goto(old);
  await waitForPlies(mine, 1);
  await mine.goto(old);
  await says(mine, "already has all that this link holds");
  await playMoves(mine, "23 19");
  const own = await send(mine);
  const before = await storedWhen(mine, ([saved]) => saved.friend.shared === 2);

  const reply = "11-15 23-19 8-11";
  for (const [link, why] of [
    [old, "It is an old link"],
    [own, "a link that you sent"],
    [old.slice(0, -1), "This link is broken"],
    [remade(old, "11-15 24-20 8-11"), "Its earlier moves"],
    [remade(old, `${reply} 22-17 4-8`), "moves for your side"],
    [remade(old, `${reply} 22-17`), "not a link that Send my move gives"],
    [remade(old, reply, { options: { rules: { adjudicate: false } } }), "Its rules or its start"],
    [remade(old, reply, { end: (game) => game.resign("white") }), "did not agree"],
    [remade(old, "11-15 23-19", { end: (game) => game.agreeDraw() }), "did not agree"],
  ]) {
    await mine.goto(`${site.url}site/#games`);
    await says(mine, "against a friend");
    await mine.goto(link);
    await says(mine, why);
  }
  assert.deepEqual(await stored(mine), before);

  const resigned = remade(old, "11-15 23-19", { end: (game) => game.resign("black") });
  await mine.goto(resigned);
  await says(mine, "You won");
  await mine.goto(remade(old, reply));
  await says(mine, "already over");
  await button(mine, "Open the game").click();
  assert.deepEqual(await movesOf(mine), ["11-15", "23-19"]);
});

test("the frozen sample of a link opens, and goes on with the frozen saved game", async (t) => {
  const sample = JSON.parse(readFileSync(new URL("../data/page/friend-v1.json", import.meta.url)));
  const page = await site.open(t, "site/#games", CALM);
  await says(page, "No games yet");
  await page.evaluate(async (saved) => {
    const opening = indexedDB.open("hansu");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("games", "readwrite");
    writing.objectStore("games").put(saved);
    await new Promise((done) => writing.addEventListener("complete", done));
  }, sample.saved);
  await page.goto(`${site.url}site/${sample.answer}`);
  await says(page, "A draw is offered.");
  const games = await storedWhen(page, ([saved]) => saved.game.moves.length === 2);
  assert.deepEqual(
    games.map(({ id }) => id),
    [sample.saved.id],
  );
});

test("in a rematch the sides swap, but whoever was given odds keeps them", async (t) => {
  for (const [handicap, person] of [
    ["none", "han"],
    ["chariot", "cho"],
  ]) {
    const page = await site.open(t, "site/#new/janggi", CALM);
    await page.getByLabel("Handicap").selectOption(handicap);
    await startGame(page, "1");
    await onBoard(page, ({ game }) => game.resign("cho"));
    await button(page, "Rematch").click();
    await button(page, "Hint").waitFor();
    assert.equal(await onBoard(page, (board) => board.movable), person);
  }
});
