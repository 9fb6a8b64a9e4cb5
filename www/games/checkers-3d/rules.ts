import type { RulesPages, Section } from "../rules-page.ts";

const PAGE: Section[] = [
  {
    title: "checkers-3d-rules-game-title",
    paragraphs: ["checkers-3d-rules-game", "checkers-3d-rules-step"],
    example: { show: { from: "A11" } },
  },
  {
    title: "checkers-3d-rules-capturing-title",
    paragraphs: ["checkers-3d-rules-jump", "checkers-3d-rules-must"],
    example: { fen: "black:black=A1,A10:red=A30,B15,B32", show: { from: "A10" } },
  },
  {
    title: "checkers-3d-rules-kings-title",
    paragraphs: ["checkers-3d-rules-kings"],
    example: { fen: "red:black=A1,A24,B24:red=KB28", show: { move: "B28xA19xB28" } },
  },
  {
    title: "checkers-3d-rules-closed-title",
    paragraphs: ["checkers-3d-rules-closed"],
    example: { fen: "black:black=A10:red=A30:blue=D2:green=C31", show: { from: "A10" } },
  },
  {
    title: "checkers-3d-rules-players-title",
    paragraphs: ["checkers-3d-rules-players", "checkers-3d-rules-out"],
    example: { rules: { boards: 4 } },
  },
  {
    title: "checkers-3d-rules-draws-title",
    paragraphs: ["checkers-3d-rules-draws", "checkers-3d-rules-rulings"],
  },
];

export const RULES_PAGES: RulesPages = { "checkers-3d": PAGE };
