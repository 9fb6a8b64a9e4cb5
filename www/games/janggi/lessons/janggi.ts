import type { Lesson } from "../../lesson.ts";
import { fenWith } from "./fen-with.ts";

const variants = ["janggi"] as const;

const PIECES: Lesson = {
  id: "janggi-pieces",
  variants,
  message: "janggi-lessons-pieces",
  steps: [
    {
      message: "janggi-lessons-pieces-chariot",
      fen: fenWith("Rb3 pb7 ph7 ph4"),
      rings: ["b7", "h7", "h4"],
      tour: { from: "b3", fewest: 3 },
    },
    {
      message: "janggi-lessons-pieces-horse",
      fen: fenWith("Nc3 pd5 pf6 pg4"),
      rings: ["d5", "f6", "g4"],
      tour: { from: "c3", fewest: 3 },
    },
    {
      message: "janggi-lessons-pieces-horse-blocked",
      fen: fenWith("Nd4 Pd5 pc6 pf5"),
      barred: [["d4", "c6", "blocked"]],
      lines: ["d4f5"],
    },
    {
      message: "janggi-lessons-pieces-elephant",
      fen: fenWith("Bc1 pe4 pg7 pd5"),
      rings: ["e4", "g7", "d5"],
      tour: { from: "c1", fewest: 3 },
    },
    {
      message: "janggi-lessons-pieces-elephant-blocked",
      fen: fenWith("Be4 nb6 ng7 pf6"),
      barred: [["e4", "g7", "blocked"]],
      lines: ["e4b6"],
    },
    {
      message: "janggi-lessons-pieces-soldier",
      fen: fenWith("Pc4 pb4 pc5 pd6"),
      rings: ["b4", "c5", "d6"],
      tour: { from: "c4", fewest: 5 },
    },
  ],
};

const PALACE: Lesson = {
  id: "janggi-palace",
  variants,
  message: "janggi-lessons-palace",
  steps: [
    {
      message: "janggi-lessons-palace-cannon",
      fen: fenWith("Cb3 Pb5 pg7"),
      rings: ["b8"],
      barred: [["b3", "d3", "cannon-needs-screen"]],
      lines: ["b3b8"],
    },
    {
      message: "janggi-lessons-palace-cannon-capture",
      fen: fenWith("Cb3 Pb5 Pg5 pb7 nd7 pg7 pg4"),
      rings: ["b7", "g7", "g4"],
      tour: { from: "b3", fewest: 3 },
    },
    {
      message: "janggi-lessons-palace-two-cannons",
      fen: fenWith("Cc5 Pc6 cc8 ce5 rg5 Pb5 na5"),
      barred: [
        ["c5", "c8", "cannon-takes-cannon"],
        ["c5", "g5", "cannon-over-cannon"],
      ],
      lines: ["c5a5"],
    },
    {
      message: "janggi-lessons-palace-guards",
      fen: fenWith("Ke1 Ad1 Af1 ne2"),
      barred: [["d1", "c1", "outside-palace"]],
      lines: ["d1e2", "f1e2"],
    },
    {
      message: "janggi-lessons-palace-diagonals",
      fen: fenWith("Rd8 ke10 nf10 Nh9"),
      lines: ["d8f10"],
    },
  ],
};

const WINNING: Lesson = {
  id: "janggi-winning",
  variants,
  message: "janggi-lessons-winning",
  steps: [
    {
      message: "janggi-lessons-winning-check",
      fen: fenWith("Ra5 pe7"),
      lines: ["a5a9 e9e10"],
      claim: "check",
    },
    {
      message: "janggi-lessons-winning-parry",
      fen: fenWith("Nd4 Pb4 re6 ph7"),
      lines: ["d4e6"],
      claim: "best",
    },
    {
      message: "janggi-lessons-winning-screen",
      fen: fenWith("Ce3 Nc4 pb7"),
      lines: ["c4e5"],
      claim: "check",
    },
    {
      message: "janggi-lessons-winning-mate",
      fen: fenWith("Kd2 Ra9 Ri5 ke10 pe7"),
      lines: ["i5i10"],
      claim: "checkmate",
    },
    {
      message: "janggi-lessons-winning-points",
      fen: fenWith("Nc3 Pg5 bc7 pg7", "b"),
      side: "cho",
      lines: ["pass pass"],
      claim: "passes",
    },
  ],
};

export const JANGGI = [PIECES, PALACE, WINNING];
