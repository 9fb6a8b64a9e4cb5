import { Game, type VariantId } from "hansu";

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
