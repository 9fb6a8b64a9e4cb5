import type { Square } from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";

/** What the pointer and the keyboard do to the board: they play on it, or edit it. */
export interface Hand {
  /** Whether a drag can start on that square. */
  holds(square: Square): boolean;
  /** The pointer went down on a square that it holds. Returns what a drag would carry. */
  lift(square: Square): Figure | null;
  /** The lifted piece was let go where it stood. */
  release(square: Square): void;
  /** The lifted piece was dragged to another square, or to none. */
  drop(square: Square | null, offBoard: boolean): void;
  /** A click on anything that it does not hold. */
  tap(square: Square | null): void;
  hover(square: Square | null): void;
  /** Puts everything back. Returns whether there was anything to put back. */
  cancel(): boolean;
}

/** A whole click, as the keyboard and assistive technology make it. */
export function click(hand: Hand, square: Square): void {
  if (!hand.holds(square)) hand.tap(square);
  else if (hand.lift(square)) hand.release(square);
}
