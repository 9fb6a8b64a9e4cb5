import type { PieceKind, Side, VariantId } from "hansu";
import { pieceImage } from "../board-internals.ts";
import { findVariant } from "../names.ts";
import { settings } from "../settings/settings.ts";

interface Props {
  variant: VariantId;
  side: Side;
  /** By default the first of the set, which stands for the side. */
  kind?: PieceKind;
  alt?: string;
}

export function PieceIcon({ variant, side, kind, alt = "" }: Props) {
  const kinds = kind ? [kind] : (findVariant(variant)?.kinds.slice(0, 1) ?? []);
  const { script } = settings.value;
  return <img class="piece" alt={alt} src={pieceImage(variant, side, kinds, { script })} />;
}
