import { type GameRecord, variants } from "hansu";
import { variantInfo } from "../../shared/variant-info.ts";

/** Whether the first side won, the game was drawn, another side won, or none of those. */
export const RESULTS = ["first", "draw", "second", "none"] as const;
export type Result = (typeof RESULTS)[number];

/** A record may spell its result as another variant does. */
const BY_SPELLING = new Map<string, Result>(
  variants.flatMap(({ results }) => [
    [results.firstWins, "first"],
    [results.draw, "draw"],
    [results.secondWins, "second"],
  ]),
);

export function resultOf({ variant, result }: Pick<GameRecord, "variant" | "result">): Result {
  const { sides } = variantInfo(variant);
  const winners = sides.filter((side) => result.split("+").includes(side));
  if (winners.length === 0) return BY_SPELLING.get(result) ?? "none";
  return winners[0] === sides[0] ? "first" : "second";
}
