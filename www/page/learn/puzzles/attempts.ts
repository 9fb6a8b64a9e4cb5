/** The last few puzzles as they were left, so that a reload or Back cannot make one look new. */

import type { VariantId } from "hansu";
import * as v from "valibot";
import { readLocal, writeLocal } from "../../storage/local.ts";

const ATTEMPTS_KEPT = 20;

const Attempt = v.object({
  id: v.string(),
  /** The ids of the moves on the board. */
  moves: v.array(v.string()),
  state: v.optional(v.picklist(["correct", "wrong", "solved", "revealed"])),
  /** How many hints have been given for the next move. */
  hints: v.optional(v.number()),
  /** Whether it was solved without help, once that is settled. Starting again does not change it. */
  isClean: v.optional(v.boolean()),
});
export type Attempt = v.InferOutput<typeof Attempt>;

/** The latest first. */
export function attemptsIn(variant: VariantId): Attempt[] {
  return readLocal(`attempts.${variant}`, v.array(Attempt)) ?? [];
}

export function saveAttempt(variant: VariantId, attempt: Attempt): void {
  const others = attemptsIn(variant).filter(({ id }) => id !== attempt.id);
  writeLocal(`attempts.${variant}`, [attempt, ...others].slice(0, ATTEMPTS_KEPT));
}

export function isOver({ state }: Attempt): boolean {
  return state === "solved" || state === "revealed";
}
