/** Drives the page by touch, at a person's pace. */
import { onBoard } from "./page.js";

export const PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: "reduce",
};

/** Longer than the gap within a double tap. */
const PAUSE_MS = 520;
const lastTaps = new WeakMap();

async function centreOf(control) {
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A tap that is meant: close to the last one, it comes after a pause. */
export async function tapAt(page, { x, y }) {
  const last = lastTaps.get(page);
  const isNear = last && Math.hypot(last.x - x, last.y - y) < 32;
  if (isNear) await page.waitForTimeout(Math.max(0, last.time + PAUSE_MS - Date.now()));
  await page.touchscreen.tap(x, y);
  lastTaps.set(page, { x, y, time: Date.now() });
}

export async function tap(control) {
  await control.and(control.page().locator(":not([aria-disabled=true])")).waitFor();
  await tapAt(control.page(), await centreOf(control));
}

export async function tapSquares(page, ...squares) {
  for (const square of squares) {
    await tapAt(page, await onBoard(page, (board, square) => board.pointOf(square), square));
  }
}

/**
 * Two taps on one spot. They are stamped 150 ms apart, however slow the machine, and the second
 * waits until `between` has resolved, so it lands on whatever the first one brought.
 */
export async function doubleTap(control, between = () => {}) {
  const page = control.page();
  await page.waitForTimeout(PAUSE_MS);
  const point = await centreOf(control);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const touch = async (timestamp) => {
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await send("touchStart", point);
    await send("touchEnd");
  };
  await touch(start);
  await between();
  await touch(start + 0.15);
  await page.waitForTimeout(PAUSE_MS);
}

/** What the browser does when the user turns to another tab or app, or comes back. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

export function openFile(page, name, bytes) {
  return page.evaluate(
    ([name, base64]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
}
