import type { Family } from "../family.ts";

export const checkers3d: Family = {
  group: "many-players",
  cards: { "checkers-3d": { showcase: { rules: { boards: 4 } }, buildsOn: "english" } },
  loadRules: () => import("./rules.ts"),
  loadLessons: () => import("./lessons.ts"),
  loadSetup: () => import("./setup.tsx"),
  teamOf: (seat) => (seat === 0 || seat === 3 ? 1 : 2),
  playersIn: (fen) => fen.split("=").length - 1,
};
