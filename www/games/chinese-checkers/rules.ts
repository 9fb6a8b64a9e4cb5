import type { RulesPages, Section } from "../rules-page.ts";

const PAGE: Section[] = [
  {
    title: "chinese-checkers-rules-game-title",
    paragraphs: ["chinese-checkers-rules-game"],
    example: { show: { from: "114" } },
  },
  {
    title: "chinese-checkers-rules-hopping-title",
    paragraphs: ["chinese-checkers-rules-hopping"],
    example: { fen: "A:A81,105,112,113,115-117,119-121:D1-9,61", show: { move: "119-51" } },
  },
  {
    title: "chinese-checkers-rules-players-title",
    paragraphs: ["chinese-checkers-rules-players", "chinese-checkers-rules-blocking"],
    example: { rules: { players: 6 } },
  },
];

export const RULES_PAGES: RulesPages = { "chinese-checkers": PAGE };
