/** What the player has learned. It is kept in Web Storage, or else until the page closes. */
import type { VariantId } from "hansu";
import { isObject, readLocal, readTexts, textsIn, writeLocal } from "../storage/local.ts";

/** One game's puzzles. */
export interface Training {
  /** The difficulty to serve next. It need not be whole. */
  readonly level: number;
  /** Ids of the puzzles solved with no mistake and no hint. */
  readonly solved: readonly string[];
  /** Ids of the others that were tried, the latest last. */
  readonly missed: readonly string[];
}

/** A lesson that has been begun. Steps are counted from 0. */
export interface LessonPlace {
  readonly done: readonly number[];
  readonly step: number;
  /** The ids of the moves made in that step. */
  readonly moves: readonly string[];
}

export function lessonsDone(): string[] {
  return readTexts("lessons");
}

export function finishLesson(id: string): void {
  writeLocal("lessons", [...new Set([...lessonsDone(), id])]);
}

function lessonPlaceFrom(stored: unknown): LessonPlace {
  const { done, step, moves } = fieldsOf(stored);
  return {
    done: Array.isArray(done) ? done.filter(Number.isInteger) : [],
    step: typeof step === "number" ? step : 0,
    moves: textsIn(moves),
  };
}

export function placeInLesson(id: string): LessonPlace {
  return lessonPlaceFrom(readLocal(`lesson.${id}`));
}

export function savePlaceInLesson(id: string, place: LessonPlace): void {
  writeLocal(`lesson.${id}`, place);
}

function trainingFrom(stored: unknown): Training {
  const { level, solved, missed } = fieldsOf(stored);
  return {
    level: typeof level === "number" ? level : 1,
    solved: textsIn(solved),
    missed: textsIn(missed),
  };
}

export function trainingIn(variant: VariantId): Training {
  return trainingFrom(readLocal(`puzzles.${variant}`));
}

export function saveTraining(variant: VariantId, training: Training): void {
  writeLocal(`puzzles.${variant}`, training);
}

/** Adds what a backup has under `key` to what is here, if that key holds progress. */
export function mergeProgress(key: string, value: unknown): void {
  if (key === "lessons") textsIn(value).forEach(finishLesson);
  if (key.startsWith("lesson.")) {
    const ours = lessonPlaceFrom(readLocal(key));
    writeLocal(key, { ...ours, done: union(ours.done, lessonPlaceFrom(value).done) });
  }
  if (key.startsWith("puzzles.")) {
    const ours = trainingFrom(readLocal(key));
    const theirs = trainingFrom(value);
    const solved = union(ours.solved, theirs.solved);
    const missed = union(theirs.missed, ours.missed).filter((id) => !solved.includes(id));
    const { level } = theirs.solved.length > ours.solved.length ? theirs : ours;
    writeLocal(key, { level, solved, missed });
  }
}

function union<T>(one: readonly T[], other: readonly T[]): T[] {
  return [...new Set([...one, ...other])];
}

function fieldsOf(stored: unknown): Record<string, unknown> {
  return isObject(stored) ? stored : {};
}
