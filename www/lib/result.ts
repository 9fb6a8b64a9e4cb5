import type { Outcome, Side, VariantId } from "./types.ts";
import { variantData } from "./variants.ts";

interface Played {
  readonly variant: VariantId;
  readonly sides: readonly Side[];
  readonly outcome: Outcome | null;
}

/** A game's result as its record writes it. */
export function resultOf({ variant, sides, outcome }: Played): string {
  if (!outcome) return "*";
  const { firstWins, secondWins, draw, namesWinners } = variantData(variant).results;
  if (!outcome.winner) return draw;
  if (namesWinners) return outcome.winners.join("+");
  return outcome.winner === sides[0] ? firstWins : secondWins;
}
