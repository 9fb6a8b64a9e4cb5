import { Game, type VariantId } from "hansu";
import { strings } from "../i18n.ts";

/** The order in which the games are offered. */
export const CATALOGUE: readonly VariantId[] = [
  "janggi",
  "eopgi-1",
  "eopgi-2",
  "english",
  "international",
  "russian",
  "brazilian",
  "turkish",
  "chinese-checkers",
];

export const blurbs = strings({
  janggi: [
    "Korean chess: open lines, leaping cannons and a general in his palace.",
    "초와 한의 한판 승부. 상대 궁을 외통으로 몰아 보세요.",
  ],
  "eopgi-1": [
    "Janggi in which two pieces ride piggyback and share their moves.",
    "윷놀이처럼 기물을 업고 다니며 두 기물의 길을 함께 씁니다.",
  ],
  "eopgi-2": [
    "Stacking opens on move four. Cannons pair up, and soldiers give check.",
    "넷째 수부터 업습니다. 포끼리 업고, 졸도 장군을 부릅니다.",
  ],
  english: [
    "The classic checkers: men go forward, and kings one step at a time.",
    "가장 널리 알려진 체커. 말은 앞으로만, 킹은 한 칸씩 갑니다.",
  ],
  international: [
    "The 10×10 world game, with flying kings and long combinations.",
    "10×10 판의 세계 표준. 멀리 나는 킹과 긴 연속 잡기가 묘미입니다.",
  ],
  russian: [
    "Choose any capture, and be crowned in the middle of one.",
    "잡는 길을 마음대로 고르고, 잡는 도중에도 킹이 됩니다.",
  ],
  brazilian: [
    "International rules on the small board: short and sharp.",
    "국제식 규칙을 8×8 판에서. 짧고 날카로운 승부입니다.",
  ],
  turkish: [
    "No diagonals: men march forward and sideways on every square.",
    "대각선 없이 앞과 옆으로, 모든 칸을 다 씁니다.",
  ],
  "chinese-checkers": [
    "Hop your marbles across the star. For two to six, alone or in teams.",
    "구슬을 뛰어넘어 별 반대편으로. 2~6명이 개인전이나 팀전으로 둡니다.",
  ],
});

/** Pictures that show what sets a game apart, where its start would not. */
const FEN: Partial<Record<VariantId, string>> = {
  "eopgi-1": "1(rn)ba1ab1r/4k4/1c4nc1/p1p1p1pp1/9/9/1PP1P1P1P/1C(RN)1C4/4K4/2BA1AB(RN)1 w - - 0 8",
  "eopgi-2":
    "r1ba1ab(rn)1/4k4/2n1(cc)4/1pp1p1p1p/9/9/2P(PP)2P1P/1C2C1N2/4K4/1(RN)BA1AB1R w - - 0 8",
};

export function showcase(variant: VariantId): Game {
  if (variant === "chinese-checkers") return new Game(variant, { rules: { players: 6 } });
  const fen = FEN[variant];
  return new Game(variant, fen ? { fen } : {});
}
