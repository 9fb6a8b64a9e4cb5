import type { Family } from "../family.ts";

export const draughts: Family = {
  group: "draughts",
  offeredFirst: ["english", "international", "russian"],
  cards: {},
  loadRules: () => import("./rules.ts"),
  loadLessons: () => import("./lessons/course.ts"),
  loadSetup: () => import("./setup.tsx"),
  themeLessons: {
    "back-rank": "back-rank",
    centre: "centre",
    crowning: "crowning",
    edge: "edge",
    hanging: "support",
    shot: "shot",
    support: "support",
    tempo: "zugzwang",
    threat: "support",
    trap: "trap",
    zugzwang: "zugzwang",
  },
};
