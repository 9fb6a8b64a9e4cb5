import type { Family } from "../family.ts";

export const janggi: Family = {
  group: "janggi",
  cards: {
    "eopgi-1": {
      buildsOn: "janggi",
      showcase: {
        fen: "1(rn)ba1ab1r/4k4/1c4nc1/p1p1p1pp1/9/9/1PP1P1P1P/1C(RN)1C4/4K4/2BA1AB(RN)1 w - - 0 8",
      },
    },
    "eopgi-2": {
      buildsOn: "janggi",
      showcase: {
        fen: "r1ba1ab(rn)1/4k4/2n1(cc)4/1pp1p1p1p/9/9/2P(PP)2P1P/1C2C1N2/4K4/1(RN)BA1AB1R w - - 0 8",
      },
    },
  },
  loadRules: () => import("./rules/pages.ts"),
  loadLessons: () => import("./lessons/course.ts"),
  loadSetup: () => import("./setup/setup.ts"),
  hasByoYomi: true,
};
