import type { Family } from "../family.ts";

export const chineseCheckers: Family = {
  group: "many-players",
  cards: { "chinese-checkers": { showcase: { rules: { players: 6 } } } },
  loadRules: () => import("./rules.ts"),
  loadLessons: () => import("./lessons.ts"),
  loadSetup: () => import("./setup.tsx"),
};
