import { type Theme, variants } from "hansu";
import type { Lesson, Step } from "../../lesson.ts";

const ALL_DRAUGHTS = variants.filter(({ family }) => family === "draughts").map(({ id }) => id);

/** A lesson on one of the coach's themes, for every draughts game. */
export function strategyLesson(id: Theme, message: Lesson["message"], ...steps: Step[]): Lesson {
  return { id, variants: ALL_DRAUGHTS, isStrategy: true, playedAs: "english", message, steps };
}
