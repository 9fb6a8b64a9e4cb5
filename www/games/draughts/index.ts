import type { Family } from "../family.ts";

export const draughts: Family = {
  group: "draughts",
  offeredFirst: ["english", "international", "russian"],
  cards: {},
  loadRules: () => import("./rules.ts"),
  loadLessons: () => import("./lessons/course.ts"),
  loadSetup: () => import("./setup.tsx"),
  hasThemeLessons: true,
};
