import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, variants } from "../../dist/index.js";
import { PHONE, useBoards } from "../support/board.js";

const { show } = useBoards();
const TWO_ROUTES = { variant: "international", fen: "W:WK4:B13,20,32,37" };
const STACK = { variant: "eopgi-1", fen: "4k4/9/9/9/9/9/6P2/2(RN)6/3K5/6R2 w - - 0 9" };

test("every game is played by click and by drag, from every seat", async (t) => {
  const page = await show(t, {});
  for (const { id, sides } of variants) {
    const game = new Game(id);
    await page.set({ variant: id, orientation: null });
    for (const [ply, orientation] of sides.entries()) {
      await page.set({ orientation });
      const move = game.play(game.legalMoves().find(({ kind }) => kind === "plain"));
      await (ply % 2 ? page.drag(move.from, move.to) : page.squares(move.from, move.to));
      if ((await page.moves()).length === ply) await page.choose("Stop here");
    }
    assert.deepEqual(await page.moves(), game.toJSON().moves, id);
  }
});

test("any move of a seeded random game can be entered, and arrives as itself", async (t) => {
  const page = await show(t, {});
  for (const { id, family } of variants) {
    await page.set({ variant: id, rules: id === "eopgi-2" ? { restack: true } : null });
    const wanted = await page.evaluate((byJumps) => {
      const press = (selector) => board.shadowRoot.querySelector(selector)?.click();
      const square = (name) => press(`[data-square="${name}"]`);
      const offered = () => [...board.shadowRoot.querySelectorAll("[part=choices] button")];
      const choose = (name) =>
        offered()
          .find((each) => (each.ariaLabel ?? each.textContent).includes(name))
          ?.click();
      const ids = [];
      for (
        let seed = 5;
        ids.length < 90 && !board.game.outcome;
        seed = (seed * 16807) % 2147483647
      ) {
        const moves = board.game.legalMoves();
        const { id, kind, from, to, path, pieces } = moves[seed % moves.length];
        ids.push(id);
        square(from);
        if (kind === "unstack") choose(`${pieces[0]} alone`);
        if (kind === "pass") choose("Pass");
        else for (const landing of byJumps ? path : [to]) square(landing);
        choose("Stop here");
        choose("Stack here");
        choose("anyway");
      }
      return ids;
    }, family === "draughts");
    assert.deepEqual(await page.moves(), wanted, id);
  }
});

test("the boards lie as the real ones do", async (t) => {
  const page = await show(t, {});
  for (const [variant, orientation, square, across, down] of [
    ["english", "white", "29", 0, 1],
    ["english", "black", "4", 0, 1],
    ["international", "white", "46", 0, 1],
    ["russian", "white", "a1", 0, 1],
    ["turkish", "black", "a1", 1, 0],
    ["janggi", "cho", "a1", 0, 1],
    ["janggi", "han", "a10", 1, 1],
    ["chinese-checkers", "A", "121", 0.5, 1],
    ["chinese-checkers", "B", "99", 0.5, 1],
  ]) {
    await page.set({ variant, orientation });
    const { x, y } = await page.pointOf(square);
    const box = await page.locator("hansu-board").boundingBox();
    const off = Math.hypot((x - box.x) / box.width - across, (y - box.y) / box.height - down);
    assert.ok(off < 0.12, `${variant} ${square}`);
  }
});

test("clicks land after a scroll, a shift, a scale and a hidden mount", async (t) => {
  const page = await show(t, { variant: "english", hidden: "" });
  const changes = [
    () => board.removeAttribute("hidden"),
    () => document.body.style.setProperty("padding", "90px 130px 2000px"),
    () => scrollTo(0, 70),
    () => board.parentElement.style.setProperty("transform", "scale(0.6, 0.8)"),
  ];
  const moves = ["11-15", "23-19", "8-11", "22-17"];
  for (const [index, change] of changes.entries()) {
    await page.evaluate(change);
    // The cells are placed by CSS, so they check pointOf's arithmetic too.
    for (const square of moves[index].split("-")) {
      const box = await page.locator(`[data-square="${square}"]`).boundingBox();
      const { x, y } = await page.pointOf(square);
      assert.ok(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 1);
      await page.mouse.click(x, y);
    }
  }
  assert.deepEqual(await page.moves(), moves);
});

test("on a phone, a piece is dragged and the rest of the board scrolls", async (t) => {
  const page = await show(t, { variant: "janggi" }, PHONE);
  await page.evaluate(() => document.body.style.setProperty("height", "3000px"));
  await page.drag("a1", "a3");
  assert.deepEqual(await page.moves(), ["a1a3"]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.squares("a7");
  await page.drag("a6", "a10");
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await page.moves(), ["a1a3"]);
});

test("a capture is entered jump by jump, or chosen where two end alike", async (t) => {
  const page = await show(t, TWO_ROUTES);
  assert.deepEqual(await page.marked("must capture"), ["4"]);
  await page.squares("4", "31");
  assert.deepEqual(await page.marked("can move here"), ["15", "42"]);
  assert.deepEqual(await page.moves(), []);
  await page.drag("31", "42");
  await page.squares("15");
  assert.deepEqual(await page.moves(), ["4x31x42x15"]);

  await page.evaluate(() => board.restart());
  await page.squares("4", "15");
  assert.deepEqual(await page.moves(), []);
  await page.choose("27");
  assert.deepEqual(await page.moves(), ["4x27x38x15"]);
});

test("a king captures in a circle, either way round", async (t) => {
  const page = await show(t, { variant: "english", fen: "B:W6,7,14,15:BK2" });
  for (const route of ["2 9 18 11 2", "2 11 18 9 2"]) {
    await page.evaluate(() => board.restart());
    await page.squares(...route.split(" "));
    assert.deepEqual(await page.marked("Black king"), ["2"]);
    assert.deepEqual(await page.marked("White"), []);
  }
  assert.equal((await page.fired("gameover"))[0].outcome.winner, "black");
});

test("a refused move says why, in the board's language", async (t) => {
  const page = await show(t, { variant: "janggi", lang: "ko" });
  await page.evaluate(() => Reflect.set(board, "game", new Game("janggi")));
  await page.squares("b3", "b7");
  const [refusal] = await page.fired("refusal");
  assert.equal(refusal.reason, "cannon-needs-screen");
  assert.match(refusal.message, /[가-힣]/);
  assert.equal(await page.locator("[part~=message]").innerText(), refusal.message);
  assert.equal(await page.evaluate(() => board.game.lang), "en");
});

test("picking the general up offers a pass, and a losing move asks first", async (t) => {
  const page = await show(t, { variant: "janggi" });
  await page.squares("e2");
  await page.choose("Pass");
  await page.getByText("If your opponent passes too, the game ends. Han wins").first().waitFor();
  await page.choose("Play it anyway");
  assert.deepEqual(await page.moves(), ["e2e2"]);

  await page.evaluate(() => {
    board.restart();
    for (const move of "a1a2 a7b7 a2a3 b7b6 a3a2 i7h7 a2a3 h7h6".split(" ")) board.game.play(move);
  });
  await page.squares("a3", "a2", "a2");
  await page.getByText("This move loses the game: shuttling.").first().waitFor();
  await page.choose("Cancel");
  assert.equal((await page.moves()).length, 8);
  await page.drag("a3", "a2");
  await page.choose("Play it anyway");
  assert.equal((await page.fired("gameover"))[0].outcome.reason, "shuttling");
});

for (const [device, options] of Object.entries({ mouse: {}, touch: PHONE })) {
  test(`Eopgi by ${device}: carry, unstack, and no stack by accident`, async (t) => {
    const page = await show(t, STACK, options);
    const played = async () => {
      const moves = await page.moves();
      await page.evaluate(() => board.restart());
      return moves;
    };
    await page.squares("c3", "d5");
    assert.deepEqual(await played(), ["c3d5"]);
    await page.squares("c3");
    await page.choose("horse alone");
    assert.deepEqual(await page.marked("can move here"), "a2 a4 b1 b5 d1 d5 e2 e4".split(" "));
    await page.squares("d5");
    assert.deepEqual(await played(), ["c3d5n"]);
    await page.squares("c3", "c3", "c6");
    assert.deepEqual(await played(), []);

    await page.squares("g1", "g4", "g5");
    assert.deepEqual(await played(), ["g4g5"]);
    await page.squares("g1", "g4");
    await page.choose("Stack here");
    assert.deepEqual(await played(), ["g1g4"]);
    await page.drag("g1", "g4");
    assert.deepEqual(await page.marked("chariot and soldier"), ["g4"]);
  });
}

test("Together never splits a stack unasked, and a finger that slides stacks nothing", async (t) => {
  const page = await show(t, { variant: "eopgi-1" }, PHONE);
  await page.evaluate(() => {
    for (const move of "a1a3 i7h7 a3b3 h7i7".split(" ")) board.game.play(move);
  });
  await page.squares("b3", "b8");
  assert.equal((await page.moves()).length, 4);
  await page.choose("chariot alone");
  assert.equal((await page.moves()).at(-1), "b3b8r");

  await page.set({ fen: "4k4/9/9/9/9/9/9/9/4K4/RN7 w - - 0 9" });
  const [chariot, horse] = [await page.pointOf("a1"), await page.pointOf("b1")];
  const edge = (chariot.x + horse.x) / 2;
  await page.drag({ x: edge - 4, y: horse.y }, { x: edge + 4, y: horse.y });
  assert.deepEqual(await page.moves(), []);
  assert.equal(await page.locator("[aria-selected]").getAttribute("data-square"), "a1");
});

test("a chain of hops is entered hop by hop, by any route, and stops where the player says", async (t) => {
  const fen = "A:A78,103,112-119:D1-10";
  const page = await show(t, { variant: "chinese-checkers", fen }, PHONE);
  await page.squares("112", "90");
  assert.deepEqual(await page.moves(), []);
  await page.squares("67");
  assert.deepEqual(await page.moves(), ["112-90-67"]);
  for (const stop of [() => page.choose("Stop here"), () => page.squares("90")]) {
    await page.evaluate(() => board.restart());
    await page.squares("112", "90");
    await stop();
    assert.deepEqual(await page.moves(), ["112-90"]);
  }
});

test("a refusal names a point as the board marks it", async (t) => {
  const page = await show(t, { variant: "janggi" });
  for (const [lang, coordinates, message] of [
    ["en", "auto", "Your own piece stands on 04."],
    ["en", "algebraic", "Your own piece stands on d1."],
    ["ko", "auto", "04에는 같은 편 기물이 있습니다."],
    ["ko", "algebraic", "d1에는 같은 편 기물이 있습니다."],
  ]) {
    await page.set({ lang, coordinates });
    await page.drag("e2", "d1");
    assert.equal((await page.fired("refusal")).at(-1).message, message);
  }
});

test("Eopgi shows unmoved soldiers and the wait for stacking", async (t) => {
  const page = await show(t, { variant: "eopgi-2" });
  assert.equal(await page.locator("[part=badge]").innerText(), "Stacking opens in 3 moves");
  await page.squares("a4", "b4", "a7", "b7");
  assert.equal((await page.marked("unmoved")).length, 8);
  assert.equal(await page.locator("[part=badge]").innerText(), "Stacking opens in 2 moves");
});

test("a marble shows every hole that it can reach", async (t) => {
  const game = new Game("chinese-checkers");
  for (const move of ["114-105", "8-17"]) game.play(move);
  const chain = game.legalMoves().find(({ path }) => path.length > 1);
  const page = await show(t, { variant: "chinese-checkers" });
  await page.squares("114", "105", "8", "17", chain.from);
  const holes = game.legalMoves(chain.from).map(({ to }) => to);
  assert.deepEqual(await page.marked("can move here"), holes.sort());
  await page.squares(chain.to);
  assert.equal((await page.moves()).at(-1), chain.id);
});

test("a whole game is played with the cursor keys, and each move is spoken", async (t) => {
  const page = await show(t, { variant: "english", fen: "W:W22,25,29:B15" });
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  await keys("Tab Home ArrowRight Enter");
  assert.match(await page.said(), /White man picked up. Can go to 17, 18/);
  await keys("ArrowUp Home ArrowRight Enter ArrowUp Home ArrowRight ArrowRight Enter");
  assert.deepEqual(await page.moves(), ["22-18"]);
  await keys("ArrowDown ArrowDown Home ArrowRight Space");
  assert.match(await page.said(), /Black man from 15 to 22, takes White man 18/);
  await keys("ArrowDown Home Enter ArrowUp ArrowUp ArrowRight Enter");
  assert.match(await page.said(), /White wins: no moves left/);
  await keys("?");
  assert.match(await page.said(), /White man: (18, 29|29, 18)/);
});

test("moves are typed, or clicked by a screen reader", async (t) => {
  const page = await show(t, { variant: "janggi" });
  await page.keyboard.press("Tab");
  await page.keyboard.type("a4b4\npass\nh3h7\n79졸78\n");
  assert.deepEqual(await page.moves(), ["a4b4", "e9e9", "i4h4"]);
  assert.equal((await page.fired("refusal")).length, 1);
  for (const name of ["a7, Han soldier", "b7, empty, can move here"]) {
    await page.getByRole("gridcell", { name }).evaluate((cell) => cell.click());
  }
  assert.equal((await page.moves()).at(-1), "a7b7");
});

test("a capture of sixteen pieces is entered jump by jump, by any of its routes", async (t) => {
  const fen = "W:WKf6,Ka1:BKa3,Kf2,Kd4,Kb8,Kd7,Kc3,Kb2,Kd1,Ke3,Kg6,Ke6,Kh3,Kf7,Kg8,Kc5,Kb4";
  const page = await show(t, { variant: "turkish", fen });
  const { id, path } = await page.evaluate(() => {
    const move = board.game.legalMoves("f6").at(-1);
    return { id: move.id, path: board.game.routes(move).at(-1).path };
  });
  assert.notEqual(["f6", ...path].join("x"), id);
  await page.squares("f6", ...path);
  assert.deepEqual(await page.moves(), [id]);
});
