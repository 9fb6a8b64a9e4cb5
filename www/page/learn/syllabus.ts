import type { VariantId } from "hansu";
import type { Lesson } from "./lesson.ts";
import { CHINESE_CHECKERS } from "./lessons/chinese-checkers.ts";
import { DRAUGHTS } from "./lessons/draughts.ts";
import { EOPGI } from "./lessons/eopgi.ts";
import { JANGGI } from "./lessons/janggi.ts";
import { STRATEGY } from "./lessons/strategy.ts";
import { TACTICS } from "./lessons/tactics.ts";

/** In the order in which they are best taken. */
export const LESSONS: readonly Lesson[] = [
  ...JANGGI,
  ...EOPGI,
  ...DRAUGHTS,
  ...STRATEGY,
  ...TACTICS,
  CHINESE_CHECKERS,
];

export function lessonsOf(variant: VariantId): Lesson[] {
  return LESSONS.filter(({ variants }) => variants.includes(variant));
}
