import type { Family } from "../family.ts";

export const chineseCheckers: Family<"chinese-checkers"> = {
  variants: {
    "chinese-checkers": { blurb: "blurbs-chinese-checkers", showcase: { rules: { players: 6 } } },
  },
  loadRules: () => import("./rules.ts"),
  loadLessons: () => import("./lessons.ts"),
  loadSetup: () => import("./setup.tsx"),
  recordFormat: null,
  numbering: "rounds",
  clearLead: 1500,
  playerCounts: [2, 3, 4, 6],
};
