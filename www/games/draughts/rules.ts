import type { DraughtsVariant } from "hansu";
import type { PlainMessageId } from "../../page/i18n/catalogues.ts";
import type { Example, Section } from "../rules-page.ts";
import { FRYSK } from "./frysk.ts";

const SMALL_BOARD_DRAWS: PlainMessageId[] = [
  "draughts-rules-small-board-draws",
  "draughts-rules-small-board-endings",
];

const moving = (...paragraphs: PlainMessageId[]): Section => ({
  title: "draughts-rules-game-title",
  paragraphs: ["draughts-rules-goal", ...paragraphs],
  example: {},
});

const capturing = (example: Example, ...paragraphs: PlainMessageId[]): Section => ({
  title: "draughts-rules-capturing-title",
  paragraphs: ["draughts-rules-jump", ...paragraphs],
  example,
});

const mostPieces = (example: Example): Section => ({
  title: "draughts-rules-most-title",
  paragraphs: ["draughts-rules-most"],
  example,
});

const choice = (example: Example, paragraph: PlainMessageId): Section => ({
  title: "draughts-rules-choice-title",
  paragraphs: [paragraph],
  example,
});

const kings = (example: Example, ...paragraphs: PlainMessageId[]): Section => ({
  title: "draughts-rules-kings-title",
  paragraphs,
  example,
});

const draws = (...paragraphs: PlainMessageId[]): Section => ({
  title: "draughts-rules-draws-title",
  paragraphs: ["draughts-rules-repetition", ...paragraphs],
});

const SMALL_CAPTURE = { fen: "W:Wc3,a1,g1:Bd4,d6,b8,h8", show: { from: "c3" } };
const SMALL_CHOICE = { fen: "W:We5,a1:Bd6,f4,f2,h8", show: { from: "e5" } };
const SMALL_KING = { fen: "W:WKa1,g1:Bd4,g5,b8", show: { from: "a1" } };

export const RULES_PAGES: Record<DraughtsVariant, Section[]> = {
  english: [
    moving("draughts-rules-diagonal-step", "draughts-rules-english-first"),
    capturing(
      { fen: "B:W14,23,30,32:B1,3,9", show: { from: "9" } },
      "draughts-rules-english-capturing",
    ),
    kings({ fen: "B:W6,7,14,15,29:BK2", show: { from: "2" } }, "draughts-rules-english-kings"),
    draws("draughts-rules-english-draws"),
    {
      title: "draughts-rules-ballot-title",
      paragraphs: ["draughts-rules-ballot"],
    },
  ],
  international: [
    moving("draughts-rules-diagonal-step", "draughts-rules-white-first"),
    capturing({ fen: "W:W32,46,48:B3,5,18,28", show: { from: "32" } }, "draughts-rules-backward"),
    mostPieces({ fen: "W:W28,46:B5,22,33,44", show: { from: "28" } }),
    kings({ fen: "W:WK46:B1,20,28", show: { from: "46" } }, "draughts-rules-flying-king"),
    draws("draughts-rules-international-draws"),
  ],
  brazilian: [
    moving("draughts-rules-diagonal-step", "draughts-rules-white-first"),
    capturing(SMALL_CAPTURE, "draughts-rules-backward"),
    mostPieces(SMALL_CHOICE),
    kings(SMALL_KING, "draughts-rules-flying-king"),
    draws(...SMALL_BOARD_DRAWS),
  ],
  russian: [
    moving("draughts-rules-diagonal-step", "draughts-rules-white-first"),
    capturing(SMALL_CHOICE, "draughts-rules-backward", "draughts-rules-russian-capturing"),
    kings(SMALL_KING, "draughts-rules-flying-king"),
    {
      title: "draughts-rules-crowned-on-the-way-title",
      paragraphs: ["draughts-rules-crowned-on-the-way"],
      example: { fen: "W:Wh6,a1:Bg7,c5,d2,b8", show: { from: "h6" } },
    },
    draws(...SMALL_BOARD_DRAWS),
  ],
  turkish: [
    moving("draughts-rules-turkish-step", "draughts-rules-white-first"),
    capturing(
      { fen: "W:Wd3,a2,h2:Bd4,e5,a7,h7", show: { from: "d3" } },
      "draughts-rules-turkish-capturing",
    ),
    mostPieces({ fen: "W:Wd4,a2:Bc4,d5,d7,h7", show: { from: "d4" } }),
    kings({ fen: "W:WKb1,h2:Bb4,e6,h7", show: { from: "b1" } }, "draughts-rules-turkish-kings"),
    draws("draughts-rules-turkish-draws"),
  ],
  italian: [
    moving(
      "draughts-rules-light-corner",
      "draughts-rules-diagonal-step",
      "draughts-rules-white-first",
    ),
    capturing(
      { fen: "W:W22,32:B1,K18,19", show: { from: "22" } },
      "draughts-rules-italian-capturing",
    ),
    kings({ fen: "W:WK14,32:B1,4", show: { from: "14" } }, "draughts-rules-english-kings"),
    choice({ fen: "W:WK22,32:B1,K18,19", show: { from: "22" } }, "draughts-rules-italian-choice"),
    { title: "draughts-rules-draws-title", paragraphs: ["draughts-rules-italian-draws"] },
  ],
  spanish: [
    moving(
      "draughts-rules-light-corner",
      "draughts-rules-diagonal-step",
      "draughts-rules-white-first",
    ),
    capturing(
      { fen: "W:W1,11:B6,14,22,32", show: { from: "11" } },
      "draughts-rules-spanish-capturing",
    ),
    choice({ fen: "W:W1,11:B14,K15,32", show: { from: "11" } }, "draughts-rules-spanish-choice"),
    kings({ fen: "W:WK1,4:B14,20,29", show: { from: "1" } }, "draughts-rules-flying-king"),
    draws("draughts-rules-spanish-draws"),
  ],
  pool: [
    moving("draughts-rules-diagonal-step", "draughts-rules-black-first"),
    capturing(SMALL_CHOICE, "draughts-rules-backward", "draughts-rules-russian-capturing"),
    kings(SMALL_KING, "draughts-rules-flying-king", "draughts-rules-pool-not-crowned"),
    draws("draughts-rules-pool-draws"),
  ],
  frisian: [
    moving("draughts-rules-diagonal-step", "draughts-rules-white-first"),
    capturing(
      { fen: "W:W38,46:B1,5,19,28", show: { from: "38" } },
      "draughts-rules-frisian-capturing",
    ),
    choice({ fen: "W:W33,46:B1,K28,29", show: { from: "33" } }, "draughts-rules-frisian-choice"),
    kings(
      { fen: "W:WK48,50:B1,5,28", show: { from: "48" } },
      "draughts-rules-flying-king",
      "draughts-rules-frisian-kings",
    ),
    draws("draughts-rules-frisian-draws"),
    {
      title: "draughts-rules-frysk-title",
      paragraphs: ["draughts-rules-frysk"],
      example: { fen: FRYSK, show: { from: "48" } },
    },
  ],
};
