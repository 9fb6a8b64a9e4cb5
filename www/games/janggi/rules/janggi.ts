import type { Section } from "../../rules-page.ts";

/** Ranks 8 to 4 between two quiet palaces, with Cho to move. */
export function betweenPalaces(ranks: string): string {
  return `3a1a3/4k4/${ranks}/9/4K4/3A1A3 w - - 0 10`;
}

export const JANGGI: Section[] = [
  {
    title: "janggi-rules-game-title",
    paragraphs: ["janggi-rules-game", "janggi-rules-setups"],
    example: {},
  },
  {
    title: "janggi-rules-general-title",
    paragraphs: ["janggi-rules-general"],
    example: { fen: betweenPalaces("9/4p4/9/9/4P4"), show: { from: "e2" } },
  },
  {
    title: "janggi-rules-chariot-title",
    paragraphs: ["janggi-rules-chariot"],
    example: { fen: betweenPalaces("9/2p1p4/9/2R3P2/4P4"), show: { from: "c5" } },
  },
  {
    title: "janggi-rules-cannon-title",
    paragraphs: ["janggi-rules-cannon"],
    example: { fen: betweenPalaces("2n6/4p4/2P6/9/2C1P1c2"), show: { from: "c4" } },
  },
  {
    title: "janggi-rules-horse-title",
    paragraphs: ["janggi-rules-horse"],
    example: { fen: betweenPalaces("9/4p4/9/3NP4/9"), show: { from: "d5" } },
  },
  {
    title: "janggi-rules-elephant-title",
    paragraphs: ["janggi-rules-elephant"],
    example: { fen: betweenPalaces("9/4p4/9/4B4/4P4"), show: { from: "e5" } },
  },
  {
    title: "janggi-rules-soldier-title",
    paragraphs: ["janggi-rules-soldier"],
    example: { fen: betweenPalaces("9/4p4/9/2P6/4P4"), show: { from: "c5" } },
  },
  {
    title: "janggi-rules-check-title",
    paragraphs: ["janggi-rules-check"],
    example: { fen: "4k4/R8/9/9/9/8R/9/9/3K5/9 w - - 0 30", show: { move: "i5i10" } },
  },
  {
    title: "janggi-rules-passing-title",
    paragraphs: ["janggi-rules-passing", "janggi-rules-points", "janggi-rules-repetition"],
  },
  {
    title: "janggi-rules-bikjang-title",
    paragraphs: ["janggi-rules-bikjang"],
    example: {
      fen: "3a1a3/4k4/9/2p6/9/9/3P5/9/4K4/3A1A3 w - - 0 30",
      rules: { preset: "traditional" },
      show: { move: "d4e4" },
    },
  },
];
