import type { Course } from "../../lesson.ts";
import { MOVES } from "./moves.ts";
import { STRATEGY } from "./strategy.ts";
import { TACTICS } from "./tactics.ts";

export const COURSE: Course = {
  lessons: [...MOVES, ...STRATEGY, ...TACTICS],
  playedAsNote: "draughts-lessons-on-english-board",
};
