// What a club's site does with the element: files of games, diagrams, drawing and live play.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, useBoards } from "../support/board.js";
import { button } from "../support/page.js";

const { show } = useBoards();

const FILE = `[Event "<i>Cup</i>"][Round "2"][Date "2026.??.??"][Black "Ada"][White "Ben"]
[Result "1-0"][GameType "21"] 1. 11-15 23-19 2. 8-11 1-0

[Black "Bad"][GameType "21"] 1. 11-20 *

[White "Cem"][Black "Dee"][GameType "20"] 1. 32-28 19-23 *`;

const read = (page, name) => page.evaluate((name) => board[name], name);
const lastError = async (page) => (await page.fired("error")).at(-1);

/** The colour of the canvas at a square's centre. */
const colourAt = (page, square) =>
  page.evaluate(async (name) => {
    await painted();
    const canvas = board.shadowRoot.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const { x, y } = board.pointOf(name);
    return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data].slice(0, 3);
  }, square);

test("a file's games are chosen from a list, each with its headers, and a bad one costs only itself", async (t) => {
  const page = await show(t, { record: FILE, ply: "2", drawable: "", autoplay: "999999" });
  assert.deepEqual(await page.moves(), ["11-15", "23-19"]);
  assert.equal(await page.locator("[part=status]").innerText(), "Ada – Ben");
  assert.equal(
    await page.locator("[part=headers]").innerText(),
    "<i>Cup</i> · Round 2 · 2026 · 1-0",
  );
  const chooser = page.getByRole("combobox", { name: "Game" });
  const names = await chooser.locator("option:enabled").allTextContents();
  assert.deepEqual(names, ["1. Ada – Ben · 1-0", "3. Cem – Dee"]);
  await page.evaluate(axe.source);
  assert.deepEqual((await page.evaluate(() => axe.run("hansu-board"))).violations, []);

  await chooser.focus();
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(
    [await read(page, "variant"), await read(page, "gameIndex")],
    ["international", 3],
  );
  assert.deepEqual(await page.fired("gameselect"), [{ type: "gameselect", index: 3 }]);
  await page.keyboard.press("ArrowUp");
  await page.set({ ply: "last" });
  assert.equal(await read(page, "ply"), 3);
  await page.evaluate(() => board.step(-2));
  await page.set({ diagram: null });
  assert.equal(await read(page, "ply"), 1);
  await page.set({ ply: "last" });
  assert.equal(await read(page, "ply"), 3);

  await chooser.selectOption("3");
  await page.set({ record: '[GameType "21"] 1. 9-13 *' });
  assert.deepEqual([await page.moves(), await page.fired("error")], [["9-13"], []]);
  await page.set({ record: FILE, gameIndex: 2 });
  assert.match((await lastError(page)).message, /^record: 4:\d+ move 1, 11-20/);
  await page.evaluate((text) => Object.assign(board, { records: readGames(text).games }), FILE);
  assert.equal(await read(page, "variant"), "international");
});

test("a bad value of each of these attributes is named", async (t) => {
  const page = await show(t, { record: FILE });
  for (const [name, value, cause] of [
    ["game-index", "4", /last game is number 3/],
    ["game-index", "0", /whole number from 1/],
    ["ply", "1.5", /whole number from 0/],
    ["autoplay", "fast", /whole number/],
    ["shapes", '[{"from":1}]', /JSON like/],
    ["shapes", '[{"from":"11","to":"51"}]', /no square.*51/i],
    ["shapes", "11-15", /JSON like/],
    ["piece-images", '{"white":{"queen":"q.png"}}', /JSON like/],
  ]) {
    await page.evaluate(([name, value]) => board.setAttribute(name, value), [name, value]);
    const error = await lastError(page);
    assert.equal(error.attribute, name);
    assert.match(error.message, cause);
    await page.evaluate((name) => board.removeAttribute(name), name);
    assert.equal(await page.getByRole("grid").count(), 1);
  }
});

test("autoplay runs to the end, gives way to the user, and stops with the board", async (t) => {
  const page = await show(t, {});
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const plyAfter = async (ms) => {
    await page.clock.runFor(ms);
    return read(page, "ply");
  };
  const press = (name) => button(page, name).dispatchEvent("click");
  await page.set({ record: FILE, autoplay: 500 });
  assert.deepEqual([await plyAfter(400), await plyAfter(200), await plyAfter(5000)], [0, 1, 3]);
  await press("Play");
  assert.equal(await plyAfter(600), 1);
  await press("Pause");
  assert.equal(await plyAfter(2000), 1);
  await press("Play");
  await press("Back");
  assert.equal(await plyAfter(2000), 0);
  await press("Play");
  await page.evaluate(() => board.remove());
  assert.equal(await plyAfter(2000), 0);
});

test("plain HTML gives a lone horse and an arrow, and a view takes any diagram", async (t) => {
  const shapes = [{ from: "e5", to: "e8", color: "blue" }];
  const diagram = "9/9/9/9/9/4N4/9/9/9/9 w";
  const page = await show(t, { variant: "janggi", diagram, shapes: JSON.stringify(shapes) });
  assert.deepEqual(await page.marked("Cho"), ["e5"]);
  assert.deepEqual(await read(page, "shapes"), shapes);
  const [red, , blue] = await colourAt(page, "e6");
  assert.ok(blue > 2 * red);
  await page.set({ shapes: [], theme: "dark", mode: "view", diagram: { pieces: [] } });
  assert.deepEqual([await read(page, "shapes"), await page.marked("Cho")], [[], []]);
  const stray = { pieces: [{ square: "z1", side: "cho", kinds: ["horse"] }] };
  await assert.rejects(page.set({ diagram: stray }), /no square/);
  assert.deepEqual((await read(page, "diagram")).pieces, []);
  await page.set({ diagram: null });
  assert.equal((await page.marked("Cho")).length, 16);
  await page.set({ diagram: { pieces: [] } });
  await page.set({ variant: "english" });
  assert.equal((await page.marked("Black")).length, 12);
});

async function rightDrag(page, from, to) {
  const [start, end] = [await page.pointOf(from), await page.pointOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(end.x, end.y);
  await page.mouse.up({ button: "right" });
}

test("the right button and the keyboard draw, recolour and erase, on a drawable board only", async (t) => {
  const page = await show(t, { variant: "english" });
  await rightDrag(page, "11", "15");
  assert.deepEqual(await page.fired("shapeschange"), []);
  await page.set({ drawable: true, shapes: [{ from: "11", to: "15", width: 2 }] });
  await rightDrag(page, "11", "15");
  await rightDrag(page, "22", "22");
  const arrow = { from: "11", to: "15", color: "green" };
  assert.deepEqual(await read(page, "shapes"), [arrow, { from: "22", color: "green" }]);
  await rightDrag(page, "22", "22");
  await page.keyboard.down("Shift");
  await rightDrag(page, "11", "15");
  await page.keyboard.up("Shift");
  assert.deepEqual((await page.fired("shapeschange")).at(-1).shapes, [{ ...arrow, color: "red" }]);

  await page.getByRole("grid").focus();
  for (const key of [
    "Delete",
    "Shift+Enter",
    "ArrowUp",
    "Enter",
    "Shift+Enter",
    "Escape",
    "Shift+Enter",
    "Enter",
  ]) {
    await page.keyboard.press(key);
  }
  const [drawn, ring, ...rest] = await read(page, "shapes");
  assert.deepEqual([ring, rest], [{ from: drawn.to, color: "green" }, []]);
  assert.match(await page.said(), new RegExp(`Ring on ${drawn.to}`));
  await page.squares("11", "15");
  assert.deepEqual(await page.moves(), ["11-15"]);
});

test("a finger draws with a pen, and a record keeps that on its move", async (t) => {
  const page = await show(t, { variant: "english", drawable: "" }, PHONE);
  await page.choose("Blue pen");
  await page.drag("11", "15");
  assert.deepEqual(await read(page, "shapes"), [{ from: "11", to: "15", color: "blue" }]);
  assert.deepEqual(await page.moves(), []);
  await page.choose("Erase");
  await page.set({ record: "1. 11-15 {Usual.} 23-19", ply: 1 });
  await page.squares("19");
  await page.evaluate(() => board.step(1));
  const comments = await page.evaluate(() => [board.node.parent.comment, board.node.comment]);
  assert.deepEqual([comments, await read(page, "shapes")], [["[%csl B19] Usual.", ""], []]);
});

test("a premove waits, is played only if it is then legal, and can be cancelled", async (t) => {
  const page = await show(t, { variant: "english", movable: "white", premove: "" });
  const opponent = (move) => page.evaluate((move) => void board.game.play(move), move);
  await page.drag("22", "18");
  assert.deepEqual(await page.moves(), []);
  await opponent("11-15");
  const moves = (await page.fired("move")).map(({ move, source }) => `${move.id} ${source}`);
  assert.deepEqual(moves, ["11-15 api", "22-18 user"]);

  await page.squares("24", "20");
  await opponent("15x22");
  assert.match(await page.said(), /not legal/);
  assert.deepEqual([(await page.moves()).length, await page.fired("refusal")], [3, []]);
  await page.squares("25", "18");
  assert.equal(await page.evaluate(() => board.submit("24-20")), false);
  await page.choose("Cancel 24-20");
  // This piece is in the hand when the turn comes.
  await page.squares("23");
  await opponent("8-11");
  await page.squares("19");
  assert.deepEqual((await page.moves()).slice(4), ["8-11", "23-19"]);

  await page.squares("24", "20");
  await page.evaluate(() => void board.game.undo());
  assert.equal((await page.moves()).length, 5);
});

test("looking back leaves the game going on, and a click returns to it", async (t) => {
  const page = await show(t, { variant: "english", controls: "moves" });
  await page.squares("11", "15", "23", "19");
  await page.choose("Back");
  assert.deepEqual([await page.marked("19, White"), await read(page, "ply")], [[], 1]);
  await page.evaluate(() => void board.game.play("8-11"));
  assert.deepEqual([(await page.moves()).length, await read(page, "ply")], [3, 1]);
  assert.deepEqual(await page.locator("[part=move]").allInnerTexts(), [
    "1. 11-15",
    "23-19",
    "2. 8-11",
  ]);
  await page.squares("22");
  assert.deepEqual([await page.marked("19, White"), await read(page, "ply")], [["19"], 3]);

  await page.set({ controls: null });
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("PageUp");
  assert.match(await page.said(), /After 23-19/);
  await page.choose("Back to the game");
  await page.set({ ply: 2 });
  await page.evaluate(() => board.game.undo() && board.game.undo());
  assert.equal((await page.fired("navigate")).map(({ ply }) => ply).join(), "1,3,2,3,2");
  await page.squares("22", "18");
  assert.deepEqual(await page.moves(), ["11-15", "22-18"]);
});

test("a host's pictures replace the pieces that have one, and a missing one is reported", async (t) => {
  const page = await show(t, { variant: "english" });
  const usual = await colourAt(page, "1");
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="blue"/></svg>';
  const blue = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await page.set({ pieceImages: { white: { man: blue }, black: { man: "missing.png" } } });
  await page.evaluate(() => board.toPng(16));
  assert.deepEqual([await colourAt(page, "32"), await colourAt(page, "1")], [[0, 0, 255], usual]);
  assert.match((await lastError(page)).message, /missing\.png did not load/);
  await page.set({ pieceImages: null });
  assert.notDeepEqual(await colourAt(page, "32"), [0, 0, 255]);
});
