import assert from "node:assert/strict";
import { test } from "node:test";
import { useBoards } from "../support/board.js";

const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
const { show } = useBoards({ headers: { "content-security-policy": policy } });

/** The colour of the canvas at a square's centre. */
const colourAt = (page, square) =>
  page.evaluate(async (name) => {
    await painted();
    const canvas = board.shadowRoot.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const { x, y } = board.pointOf(name);
    return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data].slice(0, 3);
  }, square);

/** From now on, the page's `wait(frames)` gives the number of animation frames asked for. */
const countFrames = (page) =>
  page.evaluate(async () => {
    await painted();
    const request = requestAnimationFrame;
    window.requests = 0;
    window.wait = async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(request);
      return requests;
    };
    window.requestAnimationFrame = (callback) => ++requests && request(callback);
  });

test("importing it without a DOM does no harm", async () => {
  assert.equal(typeof (await import("../../dist/board.js")).HansuBoard, "function");
});

test("moves are reported with their source, and can be vetoed", async (t) => {
  const page = await show(t, { variant: "english", movable: "black" });
  await page.evaluate(() => {
    board.addEventListener("beforemove", (event) => {
      if (event.detail.move.id === "9-13") event.preventDefault();
    });
    board.addEventListener("move", ({ detail }) => {
      if (detail.move.id === "11-15") board.game.play("23-19");
    });
  });
  await page.squares("9", "13", "11", "15", "8", "11", "22", "17");
  assert.equal(await page.evaluate(() => board.submit("22-17")), false);
  await page.evaluate(() => board.game.resign("white"));
  const moves = (await page.fired("move")).map(({ move, source }) => `${move.id} ${source}`);
  assert.deepEqual(moves, ["11-15 user", "23-19 api", "8-11 user"]);
  assert.equal((await page.fired("gameover")).length, 1);
  assert.equal(await page.locator("[part~=result]").innerText(), "Black wins: resignation");
});

test("the computer answers, and never in a game that the board has left", async (t) => {
  const page = await show(t, { variant: "janggi", computer: "han", level: "1" });
  await page.squares("a4", "b4");
  await page.waitForFunction(() => board.game.history.length === 2);
  assert.equal((await page.fired("move"))[1].source, "computer");
  await page.evaluate(async () => {
    window.old = board.game;
    old.play(old.legalMoves()[0]);
    await new Promise((started) => board.addEventListener("thinking", started));
    Object.assign(board, { computer: "black", variant: "english" });
  });
  await page.waitForFunction(() => board.game.history.length === 1 && !board.thinking);
  assert.equal(await page.evaluate(() => old.history.length), 3);
  assert.deepEqual(await page.fired("error"), []);
});

test("a bad attribute shows its cause as text, and a good one brings the game back", async (t) => {
  const page = await show(t, { variant: "english" });
  await page.squares("11", "15");
  const bad = [
    ["level", "11", "bad-option"],
    ["computer", "han", "bad-option"],
    ["orientation", "<img src=x>", "bad-option"],
    ["mode", "watch", "bad-option"],
    ["variant", "chess", "bad-option"],
    ["fen", "W:W99:B1", "bad-position"],
    ["rules", "{", "bad-option"],
    ["rules", '{"bikjang":true}', "bad-option"],
    ["record", "1. 11-15 11-15", "bad-record"],
  ];
  for (const [name, value, code] of bad) {
    await page.set({ [name]: value });
    const error = (await page.fired("error")).at(-1);
    assert.deepEqual([error.attribute, error.code], [name, code]);
    assert.equal(await page.getByRole("alert").innerText(), error.message);
    assert.equal(await page.getByRole("grid").count(), 0);
    await page.set({ [name]: null });
    assert.equal(await page.getByRole("grid").count(), 1);
    if (name === "mode") assert.deepEqual(await page.moves(), ["11-15"]);
  }
  assert.equal((await page.fired("error")).length, bad.length);
  for (const given of [{ game: {} }, { shapes: [{ from: 1 }] }, { brush: "pen" }]) {
    await assert.rejects(page.set(given), new RegExp(`${Object.keys(given)} must be`));
  }
});

test("properties set before the element is upgraded take effect", async (t) => {
  const page = await show(t, {});
  const shown = await page.evaluate(() => {
    const early = document.implementation.createHTMLDocument().createElement("hansu-board");
    const game = new Game("turkish");
    Object.assign(early, { game, level: 2 });
    document.body.append(early);
    return [early.game === game, early.variant, early.getAttribute("level")];
  });
  assert.deepEqual(shown, [true, "turkish", "2"]);
});

test("it fills its container, with one canvas pixel to each of the screen's", async (t) => {
  const page = await show(t, { variant: "english" }, { deviceScaleFactor: 2.5 });
  for (const [side, size] of [
    [400, { width: "400px" }],
    [200, { height: "200px" }],
    [120, { width: "120px", height: "300px" }],
  ]) {
    const sizes = await page.evaluate(async (style) => {
      Object.assign(board.parentElement.style, style);
      await painted();
      const canvas = board.shadowRoot.querySelector("canvas");
      return [canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height];
    }, size);
    assert.deepEqual(sizes, [side, side, side * 2.5, side * 2.5]);
  }
});

test("custom properties, the theme and shapes reach the canvas", async (t) => {
  const page = await show(t, { variant: "english", theme: "auto" });
  const restyled = async (change) => {
    await page.evaluate(() => {
      window.ended = new Promise((done) =>
        board.shadowRoot.addEventListener("transitionend", done),
      );
    });
    await change();
    await page.evaluate(() => ended.then(() => {}));
    return colourAt(page, "14");
  };
  const paint = () => document.body.style.setProperty("--hansu-dark-square", "rgb(10 20 200)");
  assert.deepEqual(await restyled(() => page.evaluate(paint)), [10, 20, 200]);
  assert.ok((await restyled(() => page.emulateMedia({ colorScheme: "dark" })))[2] < 180);
  await page.set({ shapes: [{ from: "9", to: "18", color: "red" }] });
  assert.ok((await colourAt(page, "14"))[0] > 150);
});

test("it saves the position as a PNG", async (t) => {
  const page = await show(t, { variant: "english", hidden: "" });
  const picture = await page.evaluate(async () => {
    const blob = await board.toPng(832);
    const image = await createImageBitmap(blob);
    const pen = new OffscreenCanvas(832, 832).getContext("2d");
    pen.drawImage(image, 0, 0);
    // The red man on square 1.
    const [red, green] = pen.getImageData(166, 62, 1, 1).data;
    return [blob.type, image.width, image.height, red > 2 * green];
  });
  assert.deepEqual(picture, ["image/png", 832, 832, true]);
});

test("a move is animated unless motion is reduced, and an idle board draws nothing", async (t) => {
  const page = await show(t, { variant: "english" });
  await countFrames(page);
  assert.equal(await page.evaluate(() => wait(10)), 0);
  assert.equal(await page.evaluate(() => board.game.play("11-15") && wait(10)), 1);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  assert.ok((await page.evaluate(() => board.game.play("23-19") && wait(3))) > 2);
  await page.evaluate(async () => {
    while (requests !== (await wait(5)));
  });
  assert.equal(await page.evaluate(async () => requests - (await wait(20))), 0);
});

test("fifty boards share one worker, and removed boards leave nothing running", async (t) => {
  const page = await show(t, {});
  let workers = 0;
  page.on("worker", () => workers++);
  await page.evaluate(() => {
    window.instances = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (target, given) => ++instances && new target(...given),
    });
    window.boards = Array.from({ length: 50 }, (_, index) => {
      const each = document.createElement("hansu-board");
      each.style.width = "120px";
      each.game = new Game(variants[index % variants.length].id);
      Object.assign(each, { level: 1, computer: each.game.turn });
      return document.body.appendChild(each);
    });
  });
  await page.waitForFunction(() => boards.every(({ game }) => game.history.length === 1));
  assert.deepEqual([workers, await page.evaluate(() => instances)], [1, 0]);

  await page.evaluate(async () => {
    for (const each of boards) Object.assign(each, { level: 10, computer: each.game.turn });
    await new Promise((started) => boards[49].addEventListener("thinking", started));
    for (const each of boards) each.remove();
  });
  await countFrames(page);
  const after = await page.evaluate(async () => {
    // Requests queue, so any that was left would be answered before this one.
    await new Game("english").suggest({ depth: 1 });
    boards[0].game.undo();
    const plies = boards.reduce((sum, { game }) => sum + game.history.length, 0);
    return [plies, boards.some((each) => each.thinking), await wait(5)];
  });
  assert.deepEqual(after, [49, false, 0]);
});

test("a host gets each side's colour and each piece's picture, and an error for others", async (t) => {
  const page = await show(t, {});
  const { colours, images, errors } = await page.evaluate(async () => {
    const { pieceImage, sideColor } = await import("./board.js");
    const horse = { side: "han", kind: "horse" };
    const errorOf = (call) => {
      try {
        return call();
      } catch ({ code, message }) {
        return `${code}: ${message}`;
      }
    };
    return {
      colours: variants.map(({ id, sides }) => sides.map((side) => sideColor(id, side))),
      images: [
        pieceImage("janggi", horse),
        pieceImage("janggi", horse, { script: "hangul" }),
        pieceImage("eopgi-1", horse),
      ],
      errors: [
        () => sideColor("chess", "white"),
        () => sideColor("english", "han"),
        () => pieceImage("janggi"),
        () => pieceImage("janggi", { side: "han", kind: "king" }),
        () => pieceImage("janggi", horse, { script: "latin" }),
      ].map(errorOf),
    };
  });
  for (const ofSides of colours) {
    assert.match(ofSides.join(""), /^(#[\da-f]{6})+$/);
    assert.equal(new Set(ofSides).size, ofSides.length);
  }
  for (const image of images) assert.match(image, /^data:image\/png;base64,/);
  assert.equal(new Set(images).size, 3);
  assert.deepEqual(
    errors.map((error) => /^bad-option: The (\w+) must be one of/.exec(error)?.[1]),
    ["variant", "side", "side", "kind", "script"],
  );
});
