import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import {
  addressOf,
  button,
  CALM,
  choose,
  clickSquares,
  dialog,
  download,
  movesOf,
  onBoard,
  paste,
  playMoves,
  startGame,
  storedWhen,
  VARIANTS,
  waitForPlies,
} from "../support/page.js";

const pages = {};
const site = useBrowser({ pages, headers: { "access-control-allow-origin": "*" } });

const MARKUP = "<img src=x onerror=alert(1)><b>'&\"</b>";
const PDN = `[GameType "21"] [Black "<b>Ann</b>"] [White "Ben"]
1. 11-15 {${MARKUP}} 23-19 (1... 22-18 2. 15x22) 2. 8-11 *

[GameType "21"] [Black "Cy"]
1. 11-15 22-18 2. 9-13 *

[GameType "21"] [Black "Di"]
1. 9-14 *
`;

const tree = (page) => page.getByRole("region", { name: "Moves" });

test("analysis shows three lines, and keeps variations and comments", async (t) => {
  const page = await site.open(t, "site/#analysis/english", CALM);
  await page.locator(".lines button").nth(2).waitFor();
  assert.equal(await onBoard(page, (board) => board.shapes.length), 3);
  assert.equal(await page.getByRole("img", { name: /^Evaluation: Black \d+%/ }).count(), 1);
  await page.getByRole("checkbox", { name: /Engine/ }).uncheck();

  await playMoves(page, "11 15", "23 19");
  await button(page, "One move back").click();
  await playMoves(page, "24 20");
  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Comment" }).fill(MARKUP);
  await choose(page, "!?");
  await button(page, "Done").click();
  await button(page, "Promote").click();
  const isPromoted = ({ record }) => record.indexOf("24-20") < record.indexOf("23-19");
  await storedWhen(page, ([study]) => study && isPromoted(study), "studies");

  await page.reload();
  await tree(page).getByText(MARKUP).waitFor();
  assert.deepEqual(await movesOf(page), ["11-15", "24-20"]);
  assert.deepEqual(await tree(page).getByRole("button").allInnerTexts(), [
    "1. 11-15",
    "24-20!?",
    "1… 23-19",
  ]);
  await button(page, "1… 23-19").click();
  await button(page, "Delete").click();
  assert.equal(await tree(page).getByRole("button").count(), 2);
});

test("analysis says when a result is proven, and loads a table only near it", async (t) => {
  const page = await site.open(t, undefined, CALM);
  const tables = [];
  page.on("request", (request) => tables.push(...(request.url().match(/[a-z-]+endgame/) ?? [])));
  await page.goto(`${site.url}site/#analysis/international`);
  await page.locator(".lines button").nth(2).waitFor();
  assert.deepEqual(tables, []);
  for (const [variant, fen, label, line] of [
    ["international", "W:WK47,K48,K49:BK5", "Proven: a draw", "Draw, proven"],
    ["english", "B:WK28,K32:BK1,K2,K3", "Proven: Black wins", /^Black (wins, proven|#\d+)$/],
  ]) {
    await page.goto(`${site.url}${addressOf("analysis", variant, fen)}`);
    await page.getByRole("checkbox", { name: label }).waitFor();
    await page.locator(".lines button").first().getByText(line).waitFor();
  }
  assert.ok(tables.includes("international-results-endgame"));
});

test("a dropped file lists its games and its errors, and shows markup as text", async (t) => {
  const page = await site.open(t, "site/#games", CALM);
  await page.getByText("No games yet").waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "club.pdn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, PDN);
  await dialog(page).getByText("Game 2, line 5").waitFor();
  assert.equal(await dialog(page).getByRole("listitem").count(), 2);
  await dialog(page).getByText("<b>Ann</b> – Ben").click();

  await tree(page).getByText(MARKUP).waitFor();
  assert.equal(await page.locator("main img[src=x], main b").count(), 0);
  await button(page, "2. 15x22").click();
  assert.deepEqual(await movesOf(page), ["11-15", "22-18", "15x22"]);
});

test("a pasted FEN or record opens, and junk is refused with a cause", async (t) => {
  const page = await site.open(t, "site/#analysis/international", CALM);
  await waitForPlies(page, 0);
  await paste(page, " W:WK4:B13,20,32,37\n");
  await page.waitForFunction(() => document.querySelector("hansu-board")?.game.pieces.length === 5);
  await paste(page, "1. 79졸78 2. 41병42");
  await button(page, "2. a7b7").waitFor();

  await paste(page, "Dear Ann, see you on Friday.");
  assert.notEqual(await dialog(page).getByRole("alert").innerText(), "");
  await button(page, "Close").click();
  assert.equal(await button(page, "2. a7b7").count(), 1);
});

test("a record of doubtful variant can be read as another", async (t) => {
  const page = await site.open(t, "site/#games", CALM);
  await page.getByText("No games yet").waitFor();
  await paste(page, "1. c3-d4 b6-a5");
  await button(page, "Read it as another game").click();
  await dialog(page).getByRole("combobox", { name: "Game" }).selectOption("brazilian");
  await button(page, "Open").click();
  await page.waitForFunction(() => {
    return document.querySelector("hansu-board")?.game.variant === "brazilian";
  });
});

test("a game is shared as a link, a picture and both snippets", async (t) => {
  const page = await site.open(t, "site/#games", CALM);
  await button(page, "Open a record").click();
  await dialog(page).getByRole("textbox").fill(PDN.split("\n\n")[0]);
  await button(page, "Open").click();
  await button(page, "Share").click();

  const png = await download(page, button(page, "Picture (PNG)"));
  assert.equal(png.bytes.toString("latin1", 1, 4), "PNG");
  await page.getByText("Embed this board").click();
  const field = (name) => page.getByRole("textbox", { name }).inputValue();
  const link = await field("Link to the game");
  pages["/blog.html"] = `<meta charset="utf-8">${await field("With a script")}
    ${await field("Where scripts are not allowed")}`;

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy: Link to the game").click();
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);

  const friend = await site.open(t, link, CALM);
  await button(friend, "2. 8-11").waitFor();
  await friend.goto(`${site.url}blog.html`);
  for (const scope of [friend, friend.frameLocator("iframe")]) {
    await scope.locator("hansu-board").getByText("8-11").first().waitFor();
  }
});

test("the iframe address plays, and says when its link is broken", async (t) => {
  const page = await site.open(t, "site/embed.html?variant=janggi&computer=han&level=1", CALM);
  await clickSquares(page, "a4", "b4");
  await waitForPlies(page, 2);
  await page.goto(`${site.url}site/embed.html#game=junk`);
  await page.getByRole("alert").getByText("This link is broken").waitFor();
});

test("the editor builds a stack, names what is wrong, and leads to a game", async (t) => {
  const page = await site.open(t, "site/#editor/eopgi-1", CALM);
  await button(page, "Clear the board").click();
  assert.match(await page.locator(".position-check.warning").innerText(), /general/i);
  assert.equal(await button(page, "Play from here").isDisabled(), true);

  const put = async (piece, square) => {
    await choose(page, piece);
    await clickSquares(page, square);
  };
  await put("Cho general", "d2");
  await put("Han general", "e9");
  await put("Cho chariot", "a5");
  await page.getByLabel("Put on top").check();
  await put("Cho horse", "a5");
  await page.getByText("This position can be played.").waitFor();
  await page.reload();
  await button(page, "Play from here").click();
  await startGame(page);
  assert.match(await onBoard(page, ({ game }) => game.fen), /^9\/4k4\/9\/9\/9\/\(RN\)8\/9\/9\/3K5/);
});

test("the editor takes a typed FEN, and opens for every game", async (t) => {
  const page = await site.open(t, addressOf("editor", "international", "W:W4:B49"), CALM);
  assert.match(await page.locator(".position-check.warning").innerText(), /crown/i);
  await page.getByRole("textbox", { name: "FEN" }).fill("B:WK4:B9,13");
  await page.getByText("This position can be played.").waitFor();
  assert.equal(await onBoard(page, (board) => board.diagram.pieces.length), 3);

  for (const variant of VARIANTS) {
    await page.getByRole("combobox", { name: "Game" }).selectOption(variant);
    await page.locator(`hansu-board[variant="${variant}"]`).waitFor();
    await page.getByText("This position can be played.").waitFor();
  }
});

test("every rules page has live boards, whose examples are legal", async (t) => {
  const page = await site.open(t, "site/#rules", CALM);
  for (const variant of VARIANTS) {
    await page.locator(`a[href="#rules/${variant}"]`).click();
    await page.locator(".example").first().waitFor();
    const boards = await page.locator("hansu-board").evaluateAll((boards) => {
      return boards.map(({ game, shapes }) => ({ over: game.outcome, marks: shapes.length }));
    });
    assert.ok(boards.every(({ over }) => !over));
    assert.ok(boards.length >= 3 && boards.filter(({ marks }) => marks === 0).length <= 1, variant);
    if (variant === "english") await playMoves(page, "11 15");
    await page.getByRole("link", { name: "Rules", exact: true }).click();
  }
});

test("a record's commands are shown as clocks and shapes, and outlast an edit", async (t) => {
  const page = await site.open(t, "site/#analysis/russian", CALM);
  await page.getByRole("checkbox", { name: /Engine/ }).uncheck();
  await paste(
    page,
    `[GameType "25"] 1. cd4 {[%clock w0:09:57 B0:10:00]}
      fe5 {[%clock W0:09:57 b0:09:58] [%cal Rd4f6] Bold.} 2. d:f6 *`,
  );
  await button(page, "f6-e5").click();
  await page.getByText("White 9:57 · Black 9:58").waitFor();
  assert.deepEqual(await tree(page).locator(".comment").allInnerTexts(), ["Bold."]);
  const shapes = await onBoard(page, (board) => board.shapes);
  assert.deepEqual(shapes, [{ from: "d4", to: "f6", color: "red" }]);

  await button(page, "Comment").click();
  const field = page.getByRole("textbox", { name: "Comment" });
  assert.equal(await field.inputValue(), "Bold.");
  await field.fill("Rash.");
  await button(page, "Done").click();
  await button(page, "Share").click();
  const { bytes } = await download(page, button(page, "PDN"));
  assert.match(`${bytes}`, /b0:09:58\] \[%cal Rd4f6\] Rash\.\} 2\. d4xf6/);
});

test("a file in a code page can be read again in another", async (t) => {
  const page = await site.open(t, "site/#analysis/english", CALM);
  await button(page, "Open a record").click();
  const buffer = Buffer.from('[White "Ren\xe9e"][GameType "20"] 1. 32-28 *', "latin1");
  await page.locator("input[type=file]").setInputFiles({ name: "a.pdn", mimeType: "", buffer });
  await page.getByText("Renée").waitFor();
  await button(page, "Game 1 of 1").click();
  await button(page, "Read it in another encoding").click();
  await page.getByRole("combobox", { name: "Encoding" }).selectOption("Cyrillic (Windows)");
  await button(page, "Open").click();
  await page.getByText("Renйe").waitFor();
  await page.reload();
  await page.getByText("Renйe").waitFor();
});
