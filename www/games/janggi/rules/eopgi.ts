import type { Section } from "../../rules-page.ts";
import { betweenPalaces } from "./janggi.ts";

const CHARIOT_AND_HORSE = betweenPalaces("9/4p4/9/2(RN)6/4P4");

const COMMON: Section[] = [
  {
    title: "janggi-rules-stacking-title",
    paragraphs: ["janggi-rules-stacking", "janggi-rules-stack-of-two"],
    example: { fen: betweenPalaces("9/2N1p4/9/9/2R1P4"), show: { move: "c4c7" } },
  },
  {
    title: "janggi-rules-carrying-title",
    paragraphs: ["janggi-rules-carrying"],
    example: { fen: CHARIOT_AND_HORSE, show: { from: "c5" } },
  },
  {
    title: "janggi-rules-unstacking-title",
    paragraphs: ["janggi-rules-unstacking"],
    example: { fen: CHARIOT_AND_HORSE, show: { move: "c5d7n" } },
  },
  {
    title: "janggi-rules-stacked-cannons-title",
    paragraphs: ["janggi-rules-stacked-cannons"],
    example: { fen: betweenPalaces("9/3cp4/9/2(CN)6/4P4"), show: { move: "c5d7n" } },
  },
  {
    title: "janggi-rules-unmoved-soldiers-title",
    paragraphs: ["janggi-rules-unmoved-soldiers"],
    example: {
      fen: "3a1a3/4k4/9/p1p1p1p1p/9/9/1PP1PP2P/9/4K4/3A1A3 w CIacegi - 0 10",
      show: { move: "e4f4" },
    },
  },
];

const HOUSE_RULES: Section = {
  title: "janggi-rules-house-title",
  paragraphs: [
    "janggi-rules-guard-stacking",
    "janggi-rules-soldier-retreat",
    "janggi-rules-restack",
  ],
};

export const EOPGI_1: Section[] = [
  ...COMMON,
  {
    title: "janggi-rules-eopgi-1-title",
    paragraphs: ["janggi-rules-eopgi-1", "janggi-rules-eopgi-1-soldiers"],
  },
  HOUSE_RULES,
];

export const EOPGI_2: Section[] = [
  ...COMMON,
  {
    title: "janggi-rules-eopgi-2-title",
    paragraphs: ["janggi-rules-eopgi-2", "janggi-rules-eopgi-2-cannons"],
  },
  HOUSE_RULES,
];
