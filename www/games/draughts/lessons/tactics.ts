import type { Lesson } from "../../lesson.ts";
import { strategyLesson } from "./strategy-lesson.ts";

const SHOT = strategyLesson(
  "shot",
  "draughts-lessons-shot",
  {
    message: "draughts-lessons-shot-pull",
    fen: "W:W21,25,29,30:B10,12,13,15",
    rings: ["22"],
    lines: ["21-17 13x22 25x11"],
    claim: "best",
  },
  {
    message: "draughts-lessons-shot-clear",
    fen: "W:W18,20,25,29:B8,11,12,16",
    rings: ["11"],
    lines: ["18-15 11x18 20x4"],
    claim: "best",
  },
  {
    message: "draughts-lessons-shot-free-move",
    fen: "W:W22,23,24,28:B6,13,15,17",
    lines: ["23-19 17x26 19x1"],
    claim: "best",
  },
  {
    message: "draughts-lessons-shot-international",
    variant: "international",
    fen: "W:W28,33,34,38,39,43:B8,12,13,17,19,24",
    lines: ["28-23 19x28 33x11"],
    claim: "best",
  },
);

const ZUGZWANG = strategyLesson(
  "zugzwang",
  "draughts-lessons-zugzwang",
  {
    message: "draughts-lessons-zugzwang-face",
    fen: "W:W26:B14",
    lines: ["26-22 14-17 22x13"],
    claim: "wins",
  },
  {
    message: "draughts-lessons-zugzwang-opposition",
    fen: "W:W31:B10",
    lines: ["31-26 10-14 26-22 14-17 22x13"],
    claim: "wins",
  },
  {
    message: "draughts-lessons-zugzwang-last-safe-move",
    fen: "W:W18,21,23:B10,12,13",
    lines: ["23-19 10-15 18x11 12-16 19x12 13-17 21x14"],
    claim: "wins",
  },
);

const TRAP = strategyLesson(
  "trap",
  "draughts-lessons-trap",
  {
    message: "draughts-lessons-trap-side",
    fen: "W:WK15:BK12",
    lines: ["15-11 12-8 11x4"],
    claim: "wins",
  },
  {
    message: "draughts-lessons-trap-single-corner",
    fen: "W:WK14:BK4",
    lines: [
      "14-18 4-8 18-15 8-3 15-11 3-7 11x2",
      "14-10 4-8 10-15 8-3 15-11 3-7 11x2",
      "14-10 4-8 10-7 8-3 7-11 3-7 11x2",
    ],
    claim: "wins",
  },
  {
    message: "draughts-lessons-trap-double-corner",
    fen: "W:WK6,K10:BK5",
    lines: ["6-1 5-9 1-5 9-13 10-15 13-17 15-18 17-13 18-22 13-9 5x14"],
    isGuided: true,
    claim: "wins",
  },
);

export const TACTICS: Lesson[] = [SHOT, ZUGZWANG, TRAP].map((lesson) => ({
  ...lesson,
  playsOutStrayMoves: true,
}));
