/**
 * Drops the second tap of a double tap, which would act twice or press whatever the first tap put
 * under the finger.
 */

import { distance, type Point } from "./geometry.ts";

/** The longest gap within a double tap, as most systems set it. */
const GAP_MS = 500;
/** How far apart its two taps may land, in pixels. */
const SPREAD = { touch: 30, mouse: 4 };

/** What people mean to tap again and again: a board, a field, and buttons that ask for it. */
const REPEATING = "[role=grid], [data-repeats], label, input, textarea, select";
const SINGLE = "button, a, summary, dialog";

interface Tap extends Point {
  readonly time: number;
  readonly control: Element | undefined;
}

function tapOf(event: MouseEvent): Tap {
  // Not `instanceof Element`, which fails for the elements of another frame.
  const path = event.composedPath().filter((target): target is Element => "matches" in target);
  const control = path.find((element) => element.matches(`${REPEATING}, ${SINGLE}`));
  return { x: event.clientX, y: event.clientY, time: event.timeStamp, control };
}

/** Watches everything below `root`. */
export function ignoreDoubleTaps(root: EventTarget): void {
  let first: Tap | undefined;
  let isSecond = false;
  let isDropping = false;

  const listen = (type: string, listener: (event: PointerEvent) => void) =>
    root.addEventListener(type, listener as EventListener, { capture: true });
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  listen("pointerdown", (event) => {
    const tap = tapOf(event);
    const isMouse = event.pointerType === "mouse";
    const repeats = tap.control === first?.control && tap.control?.matches(REPEATING);
    isSecond =
      first?.control !== undefined &&
      !repeats &&
      tap.time - first.time < GAP_MS &&
      distance(tap, first) <= (isMouse ? SPREAD.mouse : SPREAD.touch);
    // A mouse counts its own clicks, but only a board acts before the count is known.
    isDropping = isSecond && (!isMouse || tap.control?.matches("[role=grid]") === true);
    if (isDropping) drop(event);
  });

  listen("pointerup", (event) => {
    if (isDropping) drop(event);
    else first = tapOf(event);
  });

  listen("click", (event) => {
    // The keyboard's clicks have a count of 0.
    const isDouble = event.detail > 0 && (isDropping || (isSecond && event.detail > 1));
    if (isDouble) drop(event);
  });
}
