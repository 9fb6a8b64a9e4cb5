import type { Move } from "hansu";
import { playSound } from "../sounds.ts";

/** Long enough to watch `move` arrive before anything else moves. */
export function pauseAfter(move: Move | undefined): number {
  return 450 + 200 * (move?.path.length ?? 1);
}

export function soundMove(move: Move): void {
  if (move.kind !== "pass") playSound(move.captures.length > 0 ? "capture" : "move");
}
