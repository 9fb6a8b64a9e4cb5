import type { VariantData } from "../generated/types.ts";
import data from "../generated/variants.json";
import { frozen } from "./frozen.ts";
import type { Variant, VariantId } from "./types.ts";

const all = data as unknown as readonly (Variant & VariantData)[];

/** Every game that Hansu plays. */
export const variants: readonly Variant[] = frozen(
  all.map(({ linkNumber, network, endgame, ...variant }) => variant as Variant),
);

/** @internal A variant's data, with the fields that only the library needs. */
export function variantData(id: VariantId): VariantData {
  return all.find((variant) => variant.id === id) as VariantData;
}
