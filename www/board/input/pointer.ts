import type { Square } from "../../lib/types.ts";
import { distance, type Point } from "../../shared/geometry.ts";
import type { Figure } from "../art/drawing.ts";
import type { BoardCanvas } from "../view/canvas.ts";
import type { InputHandler } from "./handler.ts";

interface Press {
  readonly id: number;
  readonly start: Point;
  readonly square: Square | null;
  readonly figure: Figure | null;
  dragging: boolean;
}

/** A press that strays more than this many pixels lifts its piece. */
const DRAG_THRESHOLD = 6;
/** A press that travels less than this, in squares, is a tap where it began: fingers slide. */
const SHORTEST_DRAG = 0.6;

/**
 * Turns mouse, pen and touch into calls of a handler. It leaves the pointer alone while the user has
 * a pen to draw with. Returns a function that ends any drag.
 */
export function watchPointer(
  surface: HTMLElement,
  view: BoardCanvas,
  handler: () => InputHandler,
  hasPen: () => boolean,
): () => void {
  let press: Press | null = null;
  const squareOf = (event: { clientX: number; clientY: number }) =>
    view.squareAt(event.clientX, event.clientY);
  const canLift = (square: Square | null): square is Square =>
    square !== null && !hasPen() && handler().canLift(square);
  const end = () => {
    if (press?.dragging) view.drag(null);
    press = null;
    surface.style.cursor = "";
  };

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    end();
    if (event.button !== 0 || hasPen()) {
      handler().cancel();
      return;
    }
    const square = squareOf(event);
    const figure = canLift(square) ? handler().lift(square) : null;
    press = { id: event.pointerId, start: event, square, figure, dragging: false };
    if (!figure) return;
    view.skipAnimations();
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });

  // Only a touch on a piece or with a pen is kept from the page, which scrolls from everywhere else.
  // With `touch-action` alone, Chrome takes a quick stroke for a fling, and the next tap only ends that.
  const keepTouch = (event: TouchEvent) => {
    if ((press?.figure || hasPen()) && event.cancelable) event.preventDefault();
  };
  surface.addEventListener("touchstart", keepTouch, { passive: false });
  surface.addEventListener("touchmove", keepTouch, { passive: false });

  surface.addEventListener("pointermove", (event) => {
    if (!press) {
      const square = squareOf(event);
      surface.style.cursor = canLift(square) ? "grab" : "";
      handler().hover(square);
    }
    if (press?.id !== event.pointerId || !press.figure || !press.square) return;
    press.dragging ||= distance(press.start, event) > DRAG_THRESHOLD;
    if (!press.dragging) return;
    surface.style.cursor = "grabbing";
    handler().hover(squareOf(event));
    // A finger would hide a piece of the usual size.
    const size = event.pointerType === "touch" ? 1.5 : 1.12;
    view.drag({
      from: press.square,
      figure: press.figure,
      at: view.toBoard(event.x, event.y),
      size,
    });
  });

  surface.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { square, figure, start } = press;
    const over = squareOf(event);
    const travel = distance(view.toBoard(start.x, start.y), view.toBoard(event.x, event.y));
    const strayed = travel >= SHORTEST_DRAG;
    end();
    if (!figure || !square) {
      if (!strayed || over === square) handler().tap(square);
    } else if (!strayed || over === square) {
      handler().release(square);
    } else {
      const { x, y } = view.toBoard(event.x, event.y);
      handler().drop(over, x < 0 || y < 0 || x > view.layout.width || y > view.layout.height);
    }
  });

  surface.addEventListener("pointercancel", end);
  surface.addEventListener("pointerleave", () => handler().hover(null));
  return end;
}
