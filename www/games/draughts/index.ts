import type { DraughtsVariant } from "hansu";
import type { Family } from "../family.ts";

export const draughts: Family<DraughtsVariant> = {
  variants: {
    english: { blurb: "blurbs-english", redSide: "black" },
    international: { blurb: "blurbs-international" },
    russian: { blurb: "blurbs-russian" },
    brazilian: { blurb: "blurbs-brazilian" },
    turkish: { blurb: "blurbs-turkish" },
  },
  loadRules: () => import("./rules.ts"),
  loadLessons: () => import("./lessons/course.ts"),
  loadSetup: () => import("./setup.tsx"),
  recordFormat: "pdn",
  numbering: "rounds",
  clearLead: 150,
  hasDrawOffers: true,
  hasThemeLessons: true,
};
