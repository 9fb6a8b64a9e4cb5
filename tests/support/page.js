/** Drives the player's page as a person would. */
import assert from "node:assert/strict";
import axe from "axe-core";

export const VARIANTS = [
  ...["english", "international", "brazilian", "russian", "turkish"],
  ...["janggi", "eopgi-1", "eopgi-2", "chinese-checkers"],
  ...["italian", "spanish", "pool", "frisian", "checkers-3d"],
];

export const CALM = { reducedMotion: "reduce", viewport: { width: 1000, height: 700 } };

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Runs `read` on the main board, once there is one. */
export function onBoard(page, read, argument) {
  return page.locator("hansu-board").first().evaluate(read, argument);
}

export const movesOf = (page) => onBoard(page, ({ game }) => game.history.map(({ id }) => id));

export async function waitForPlies(page, plies) {
  const holds = (plies) => document.querySelector("hansu-board")?.game?.history.length === plies;
  await page.waitForFunction(holds, plies);
}

export async function clickSquares(page, ...squares) {
  for (const square of squares) {
    const { x, y } = await onBoard(page, (board, square) => board.pointOf(square), square);
    await page.mouse.click(x, y);
  }
}

/** Plays moves such as "a4 b4" for whoever is to move, in a game between people. */
export async function playMoves(page, ...moves) {
  for (const move of moves) {
    const before = (await movesOf(page)).length;
    await clickSquares(page, ...move.split(" "));
    await waitForPlies(page, before + 1);
  }
}

/** Starts a game from the new-game screen, after choosing the named radio buttons. */
export async function startGame(page, ...choices) {
  for (const name of choices) await choose(page, name);
  await button(page, "Start the game").click();
  await button(page, "Hint").waitFor();
}

export function addressOf(screen, variant, fen) {
  return `site/#${screen}/${variant}/${encodeURIComponent(fen)}`;
}

/** Everything in one store of the page's database. */
export function stored(page, store = "games") {
  return page.evaluate(
    (store) =>
      new Promise((done) => {
        indexedDB.open("hansu").onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction(store).objectStore(store).getAll();
          request.onsuccess = () => done(request.result);
          database.close();
        };
      }),
    store,
  );
}

/** Waits until the stored games satisfy `holds`, and returns them. */
export async function storedWhen(page, holds, store) {
  for (let tries = 0; tries < 600; tries++) {
    const all = await stored(page, store);
    if (holds(all)) return all;
    await page.waitForTimeout(100);
  }
  throw new Error(
    `The store never came to hold that: ${JSON.stringify(await stored(page, store))}`,
  );
}

/** Presses `control` and returns the file that it saves. */
export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const chunks = await (await file.createReadStream()).toArray();
  return { name: file.suggestedFilename(), bytes: Buffer.concat(chunks) };
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

/** Axe finds no serious fault, and nothing overflows sideways. */
export async function assertAccessible(page, screen) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
  });
  assert.deepEqual(faults, [], screen);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `${screen} scrolls sideways`);
}
