import type { Course, Lesson } from "../lesson.ts";

const MOVES: Lesson = {
  id: "chinese-checkers-moves",
  variants: ["chinese-checkers"],
  message: "chinese-checkers-lessons-moves",
  steps: [
    {
      message: "chinese-checkers-lessons-moves-step",
      rings: ["105"],
      lines: ["114-105", "113-105"],
    },
    {
      message: "chinese-checkers-lessons-moves-hop",
      rings: ["105"],
      lines: ["116-105", "118-105"],
    },
    {
      message: "chinese-checkers-lessons-moves-chain",
      fen: "A:A81,105,112,113,115-117,119-121:D1-9,61",
      rings: ["119", "51"],
      lines: ["119-51"],
    },
    {
      message: "chinese-checkers-lessons-moves-ladder",
      fen: "A:A93,105,112,113,115-117,119-121:D1-9,61",
      rings: ["81"],
      lines: ["93-81 7-15 119-51"],
      isGuided: true,
    },
    {
      message: "chinese-checkers-lessons-moves-block",
      fen: "A:A61,113-121:D1-3,5-7,9,10,17,41",
      rings: ["51"],
      lines: ["61-51"],
    },
    {
      message: "chinese-checkers-lessons-moves-home",
      fen: "A:A1-9,19:D81,93,105,113,114,116-120",
      lines: ["19-10"],
      claim: "home",
    },
  ],
};

export const COURSE: Course = { lessons: [MOVES] };
