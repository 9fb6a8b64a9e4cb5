import type { Square } from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";

/** Receives what the pointer and the keyboard do on the board, and makes moves or edits of it. */
export interface InputHandler {
  /** Whether the piece on that square can be picked up. */
  canLift(square: Square): boolean;
  /** The pointer went down on such a square. Returns what a drag would carry. */
  lift(square: Square): Figure | null;
  /** The lifted piece was let go where it stood. */
  release(square: Square): void;
  /** The lifted piece was dragged to another square, or to none. */
  drop(square: Square | null, offBoard: boolean): void;
  /** A click anywhere but on a piece that can be picked up. */
  tap(square: Square | null): void;
  hover(square: Square | null): void;
  /** Puts everything back. Returns whether there was anything to put back. */
  cancel(): boolean;
}

/** A whole click, as the keyboard and assistive technology make it. */
export function click(handler: InputHandler, square: Square): void {
  if (!handler.canLift(square)) handler.tap(square);
  else if (handler.lift(square)) handler.release(square);
}
