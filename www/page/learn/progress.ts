/** What the player has learned. It is kept in Web Storage, or else until the page closes. */
import type { VariantId } from "../../lib/index.ts";
import { isObject, readLocal, writeLocal } from "../storage/local.ts";

/** One game's puzzles. */
export interface Training {
  /** The difficulty to serve next. It need not be whole. */
  readonly level: number;
  /** Ids of the puzzles solved with no mistake and no hint. */
  readonly solved: readonly string[];
  /** Ids of the others that were tried, the latest last. */
  readonly missed: readonly string[];
}

export function lessonsDone(): string[] {
  return texts(readLocal("lessons"));
}

export function finishLesson(id: string): void {
  writeLocal("lessons", [...new Set([...lessonsDone(), id])]);
}

export function trainingIn(variant: VariantId): Training {
  const stored = readLocal(`puzzles.${variant}`);
  const { level, solved, missed } = isObject(stored) ? stored : ({} as Record<string, unknown>);
  return {
    level: typeof level === "number" ? level : 1,
    solved: texts(solved),
    missed: texts(missed),
  };
}

export function saveTraining(variant: VariantId, training: Training): void {
  writeLocal(`puzzles.${variant}`, training);
}

function texts(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
