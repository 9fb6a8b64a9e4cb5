import { useBrowser } from "./browser.js";
import { tap, tapAt } from "./phone.js";

const PAGE = `<!doctype html><html lang="en"><title>Board</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<script type="module" src="fixture.js"></script><body></body></html>`;

/** Gives the page the library, and a list of the events that its boards fire. */
const SCRIPT = `import * as hansu from "./index.js";
import "./board.js";
Object.assign(window, hansu, { events: [] });
document.body.style.margin = 0;
for (const type of ["move", "gameover", "refusal", "change", "puzzle", "navigate", "gameselect", "shapeschange", "error"]) {
  document.addEventListener(type, ({ detail }) => events.push({ type, ...detail }), true);
}
window.painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
window.mount = (attributes) => {
  const box = document.body.appendChild(document.createElement("main"));
  box.style.maxWidth = "480px";
  window.board = document.createElement("hansu-board");
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  box.append(board);
  return painted();
};`;

export const PAGES = { "/board.html": PAGE, "/fixture.js": SCRIPT };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** `show(t, attributes, contextOptions)` opens a page whose global `board` has those attributes. */
export function useBoards(serveOptions = {}) {
  const browser = useBrowser({ pages: PAGES, ...serveOptions });
  async function show(t, attributes, options = {}) {
    const page = await browser.open(t, "board.html", { reducedMotion: "reduce", ...options });
    await page.evaluate((given) => mount(given), attributes);
    return driver(page, options.hasTouch);
  }
  return { browser, show };
}

/** Adds to a page what a player does with its first board. */
export function driver(page, touch = false) {
  const read = (take, argument) => page.locator("hansu-board").first().evaluate(take, argument);
  const pointOf = (square) => read((board, name) => board.pointOf(name), square);
  return Object.assign(page, {
    pointOf,
    set: (properties) => read((board, given) => void Object.assign(board, given), properties),
    async squares(...squares) {
      for (const square of squares) {
        const { x, y } = await pointOf(square);
        await (touch ? tapAt(page, { x, y }) : page.mouse.click(x, y));
      }
    },
    async drag(from, to) {
      const place = (given) => (given.x === undefined ? pointOf(given) : given);
      const [start, end] = [await place(from), await place(to)];
      if (touch) return swipe(page, start, end);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 3 });
      await page.mouse.up();
    },
    choose(name) {
      const control = page.getByRole("button", { name }).first();
      return touch ? tap(control) : control.click();
    },
    moves: () => read((board) => board.game.history.map((move) => move.id)),
    fired: (type) => page.evaluate((name) => events.filter((event) => event.type === name), type),
    /** The squares whose names for a screen reader include the words. */
    marked: (words) =>
      page
        .locator(`[role=gridcell][aria-label*="${words}"]`)
        .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort()),
    said: () => page.getByRole("log").innerText(),
  });
}

async function swipe(page, start, end) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", start);
  for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
    const [x, y] = ["x", "y"].map((axis) => start[axis] + (end[axis] - start[axis]) * share);
    await send("touchMove", { x, y });
  }
  await send("touchEnd");
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}
