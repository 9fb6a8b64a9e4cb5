import type { Course, Lesson } from "../lesson.ts";

const MOVES: Lesson = {
  id: "checkers-3d-moves",
  variants: ["checkers-3d"],
  message: "checkers-3d-lessons-moves",
  steps: [
    { message: "checkers-3d-lessons-step", rings: ["A11"], lines: ["A11-B15", "A11-B16"] },
    { message: "checkers-3d-lessons-straight", rings: ["A2"], lines: ["A2-B2"] },
    {
      message: "checkers-3d-lessons-jump",
      fen: "black:black=A1,A10:red=A30,B15,B32",
      barred: [["A1", "A5", "capture-required"]],
      lines: ["A10xB19"],
    },
    {
      message: "checkers-3d-lessons-king",
      fen: "red:black=A1,A24,B24:red=KB28",
      lines: ["B28xA19xB28", "B28xB19xA28"],
    },
    {
      message: "checkers-3d-lessons-closed",
      fen: "black:black=A10:red=A30,A32",
      barred: [["A10", "B10", "wrong-movement"]],
      lines: ["A10-A14", "A10-A15"],
    },
    {
      message: "checkers-3d-lessons-win",
      fen: "black:black=A10:red=A23,B15",
      lines: ["A10xB19xA26"],
      claim: "no-moves",
    },
  ],
};

export const COURSE: Course = { lessons: [MOVES] };
