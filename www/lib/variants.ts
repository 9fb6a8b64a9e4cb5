import type { VariantData } from "../generated/types.ts";
import data from "../generated/variants.json";
import { frozen } from "./frozen.ts";
import type { Variant, VariantId } from "./types.ts";

/** The build stores a board's squares as a list of values for each field. */
function squaresOf(byField: { name: string[] } & Record<string, unknown[] | undefined>): object[] {
  return byField.name.map((_, index) => {
    const fields = Object.entries(byField).map(([field, values]) => [field, values?.[index]]);
    return Object.fromEntries(fields.filter(([, value]) => value !== null));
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
