import type { Text } from "../../rules/section.ts";
import type { Lesson, Step } from "../lesson.ts";

/** A lesson on one of the coach's draughts themes, whose id it takes. */
export function theme(id: string, title: Text, summary: Text, ...steps: Step[]): Lesson {
  const variants = ["english", "international", "brazilian", "russian", "turkish"] as const;
  return { id, variants, isStrategy: true, title, summary, steps };
}
