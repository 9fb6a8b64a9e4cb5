import type { VariantData } from "../generated/types.ts";
import data from "../generated/variants.json";
import { frozen } from "./frozen.ts";
import type { Variant, VariantId } from "./types.ts";

/**
 * The build stores a board's squares as a list of values for each field. Every import runs this for
 * nearly a thousand squares, and `Object.fromEntries` takes three times as long as the loop.
 */
function squaresOf(byField: { name: string[] } & Record<string, unknown[] | undefined>): object[] {
  return byField.name.map((_, index) => {
    const square: Record<string, unknown> = {};
    for (const field in byField) {
      const value = byField[field]?.[index];
      if (value !== null) square[field] = value;
    }
    return square;
  });
}

const all = data.map((variant) => ({
  ...variant,
  board: { ...variant.board, squares: squaresOf(variant.board.squares) },
})) as unknown as readonly (Variant & VariantData)[];

/** Every game that Hansu plays. */
export const variants: readonly Variant[] = frozen(
  all.map(({ linkNumber, network, endgame, ...variant }) => variant as Variant),
);

/** @internal A variant's data, with the fields that only the library needs. */
export function variantData(id: VariantId): VariantData {
  return all.find((variant) => variant.id === id) as VariantData;
}
