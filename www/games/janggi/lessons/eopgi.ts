import type { Lesson } from "../../lesson.ts";
import { fenWith } from "./fen-with.ts";

const variants = ["eopgi-1", "eopgi-2"] as const;

const STACK: Lesson = {
  id: "eopgi-stack",
  variants,
  message: "janggi-lessons-stack",
  steps: [
    {
      message: "janggi-lessons-stack-first",
      fen: fenWith("Rc3 Nc6 pg7"),
      lines: ["c3c6"],
      isGuided: true,
    },
    {
      message: "janggi-lessons-stack-either-way",
      fen: fenWith("Nc3 Rd5 pg7"),
      barred: [["d5", "c3", "wrong-movement"]],
      lines: ["c3d5"],
    },
    {
      message: "janggi-lessons-stack-two-only",
      fen: fenWith("Rd3 (RN)d6 Bh3 pg7"),
      barred: [
        ["d3", "d6", "cannot-stack"],
        ["d3", "d1", "cannot-stack"],
      ],
      lines: ["d3h3"],
    },
  ],
};

const CARRY: Lesson = {
  id: "eopgi-carry",
  variants,
  message: "janggi-lessons-carry",
  steps: [
    {
      message: "janggi-lessons-carry-tour",
      fen: fenWith("(RN)c3 pc7 pe6 ph6 pe7"),
      rings: ["c7", "e6", "h6"],
      tour: { from: "c3", fewest: 3 },
    },
    {
      message: "janggi-lessons-carry-fork",
      fen: fenWith("(RB)c2 ch6 pe7"),
      rings: ["c6"],
      lines: ["c2c6 e9e10 c6h6", "c2c6 e9e10 c6h6r"],
      claim: "check",
    },
    {
      message: "janggi-lessons-carry-captured-whole",
      fen: fenWith("Pc6 Rh3 (rn)c7 ph7"),
      lines: ["c6c7"],
      claim: "best",
    },
  ],
};

const UNSTACK: Lesson = {
  id: "eopgi-unstack",
  variants,
  message: "janggi-lessons-unstack",
  steps: [
    {
      message: "janggi-lessons-unstack-leave",
      fen: fenWith("(RN)c4 pg7"),
      rings: ["d6"],
      lines: ["c4d6n"],
    },
    {
      message: "janggi-lessons-unstack-capture",
      fen: fenWith("(RP)c5 nc6 pc7 pg7"),
      lines: ["c5c6p c7c6 c5c6"],
      pitfalls: [
        {
          line: "c5c6 c7c6",
          message: "janggi-lessons-unstack-capture-together",
        },
        {
          line: "c5c6r c7c6 c5c6",
          message: "janggi-lessons-unstack-capture-by-chariot",
        },
      ],
    },
    {
      message: "janggi-lessons-unstack-flee",
      fen: fenWith("(RN)c5 pc6 pc7 pg7"),
      rings: ["h5"],
      lines: ["c5h5"],
      pitfalls: [
        {
          line: "c5h5r c6c5",
          message: "janggi-lessons-unstack-flee-alone",
        },
      ],
    },
  ],
};

const CANNON: Lesson = {
  id: "eopgi-cannon",
  variants,
  message: "janggi-lessons-cannon",
  steps: [
    {
      message: "janggi-lessons-cannon-screen",
      fen: fenWith("Cc2 (NB)c4 rc8"),
      lines: ["c2c8"],
    },
    {
      message: "janggi-lessons-cannon-carried",
      fen: fenWith("(CN)c3 pe7 ph7"),
      rings: ["e4"],
      lines: ["c3e4"],
      claim: "check",
    },
    {
      message: "janggi-lessons-cannon-shield",
      fen: fenWith("Cc5 (cb)c7 rc9 Pe5 (cn)g5 Pb5 pa5"),
      barred: [
        ["c5", "c9", "cannon-over-cannon"],
        ["c5", "g5", "cannon-takes-cannon"],
      ],
      lines: ["c5a5"],
    },
    {
      message: "janggi-lessons-cannon-alone",
      fen: fenWith("(CN)c5 cd7 pg7"),
      lines: ["c5d7n"],
    },
  ],
};

const SOLDIER: Lesson = {
  id: "eopgi-soldier",
  variants,
  message: "janggi-lessons-soldier",
  steps: [
    {
      message: "janggi-lessons-soldier-unmoved",
      fen: fenWith("Ra1 Pa4 pg7", "w", "A"),
      barred: [["a1", "a4", "soldier-unmoved"]],
      lines: ["a4a5 g7h7 a1a5"],
    },
    {
      message: "janggi-lessons-soldier-backward",
      fen: fenWith("(RP)b7 nb2 pg7"),
      lines: ["b7b2"],
    },
    {
      message: "janggi-lessons-soldier-pair",
      fen: fenWith("(PP)c5 bc6 pc7 pg7"),
      barred: [["c5", "c4", "wrong-movement"]],
      lines: ["c5c6p c7c6 c5c6"],
      pitfalls: [
        {
          line: "c5c6 c7c6",
          message: "janggi-lessons-soldier-pair-together",
        },
      ],
    },
  ],
};

const TWO_CANNONS = fenWith("Cb4 Pd4 Cg4 Pb6 Nb8 pe7");

const VERSION_1: Lesson = {
  id: "eopgi-version-1",
  variants: ["eopgi-1"],
  message: "janggi-lessons-eopgi-1",
  steps: [
    {
      message: "janggi-lessons-eopgi-1-at-once",
      lines: ["a1b1", "i1h1"],
    },
    {
      message: "janggi-lessons-eopgi-1-cannons",
      fen: TWO_CANNONS,
      barred: [["b4", "g4", "cannot-stack"]],
      lines: ["b4b8"],
    },
    {
      message: "janggi-lessons-eopgi-1-soldier-check",
      fen: fenWith("Pe7 (RP)b8 Nd6"),
      rings: ["e8"],
      barred: [["e7", "e8", "soldier-check"]],
      lines: ["b8e8"],
      claim: "check",
    },
  ],
};

const VERSION_2: Lesson = {
  id: "eopgi-version-2",
  variants: ["eopgi-2"],
  message: "janggi-lessons-eopgi-2",
  steps: [
    {
      message: "janggi-lessons-eopgi-2-fourth-move",
      barred: [["a1", "b1", "stack-too-early"]],
      lines: ["a4b4 a7b7 h1g3 h10g8 i4h4 b10c8 a1b1"],
      isGuided: true,
    },
    {
      message: "janggi-lessons-eopgi-2-cannons",
      fen: TWO_CANNONS,
      lines: ["b4g4", "g4b4"],
    },
    {
      message: "janggi-lessons-eopgi-2-soldier-mate",
      fen: fenWith("Pe8 Bc6 ke10 bd10 bf10"),
      lines: ["e8e9"],
      claim: "checkmate",
    },
  ],
};

export const EOPGI = [STACK, CARRY, UNSTACK, CANNON, SOLDIER, VERSION_1, VERSION_2];
