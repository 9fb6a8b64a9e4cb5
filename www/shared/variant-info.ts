import { type Variant, type VariantId, variants } from "hansu";

const BY_ID = new Map(variants.map((variant) => [variant.id, variant]));

/** A variant's entry in `variants`. */
export function variantInfo(id: VariantId): Variant {
  return BY_ID.get(id) as Variant;
}
