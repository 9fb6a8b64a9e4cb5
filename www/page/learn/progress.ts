/** What the player has learned. It is kept in Web Storage, or else until the page closes. */

import type { VariantId } from "hansu";
import * as v from "valibot";
import { readLocal, readTexts, writeLocal } from "../storage/local.ts";
import { lenientList, Texts } from "../storage/schemas.ts";

/** One game's puzzles. */
const Training = v.object({
  /** The difficulty to serve next. It need not be whole. */
  level: v.fallback(v.number(), 1),
  /** Ids of the puzzles solved with no mistake and no hint. */
  solved: Texts,
  /** Ids of the others that were tried, the latest last. */
  missed: Texts,
});
export type Training = v.InferOutput<typeof Training>;

/** A lesson that has been begun. Steps are counted from 0. */
const LessonPlace = v.object({
  done: lenientList(v.pipe(v.number(), v.integer())),
  step: v.fallback(v.number(), 0),
  /** The ids of the moves made in that step. */
  moves: Texts,
});
type LessonPlace = v.InferOutput<typeof LessonPlace>;

export function lessonsDone(): string[] {
  return readTexts("lessons");
}

export function finishLesson(id: string): void {
  writeLocal("lessons", [...new Set([...lessonsDone(), id])]);
}

export function placeInLesson(id: string): LessonPlace {
  return readLocal(`lesson.${id}`, LessonPlace) ?? v.parse(LessonPlace, {});
}

export function savePlaceInLesson(id: string, place: LessonPlace): void {
  writeLocal(`lesson.${id}`, place);
}

export function trainingIn(variant: VariantId): Training {
  return readLocal(`puzzles.${variant}`, Training) ?? v.parse(Training, {});
}

export function saveTraining(variant: VariantId, training: Training): void {
  writeLocal(`puzzles.${variant}`, training);
}

/** The ids of the player's own mistakes for which it has found a good move at the first try. */
export function mistakesSolved(variant: VariantId): string[] {
  return readTexts(`mistakes.${variant}`);
}

export function solveMistake(variant: VariantId, id: string): void {
  writeLocal(`mistakes.${variant}`, union(mistakesSolved(variant), [id]));
}

/** Adds what a backup has under `key` to what is here, if that key holds progress. */
export function mergeProgress(key: string, value: unknown): void {
  if (key === "lessons") v.parse(Texts, value).forEach(finishLesson);
  if (key.startsWith("lesson.")) mergeInto(key, LessonPlace, value, mergeLessonPlaces);
  if (key.startsWith("mistakes.")) mergeInto<string[]>(key, Texts, value, union);
  if (key.startsWith("puzzles.")) mergeInto(key, Training, value, mergeTrainings);
}

function mergeInto<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  merge: (ours: T, theirs: T) => T,
): void {
  const ours = readLocal(key, schema);
  const theirs = v.safeParse(schema, value);
  if (theirs.success) writeLocal(key, ours ? merge(ours, theirs.output) : theirs.output);
}

function mergeLessonPlaces(ours: LessonPlace, theirs: LessonPlace): LessonPlace {
  return { ...ours, done: union(ours.done, theirs.done) };
}

function mergeTrainings(ours: Training, theirs: Training): Training {
  const solved = union(ours.solved, theirs.solved);
  const missed = union(theirs.missed, ours.missed).filter((id) => !solved.includes(id));
  const { level } = theirs.solved.length > ours.solved.length ? theirs : ours;
  return { level, solved, missed };
}

function union<T>(one: readonly T[], other: readonly T[]): T[] {
  return [...new Set([...one, ...other])];
}
