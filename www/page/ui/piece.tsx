import type { PieceKind, Side, VariantId } from "hansu";
import { pieceImage } from "hansu/board";
import { variantInfo } from "../../shared/variant-info.ts";
import { settings } from "../settings/settings.ts";

interface Props {
  variant: VariantId;
  side: Side;
  /** By default the first of the set, which stands for the side. */
  kind?: PieceKind;
  alt?: string;
}

export function PieceIcon({ variant, side, kind, alt = "" }: Props) {
  const piece = { side, kind: kind ?? (variantInfo(variant).kinds[0] as PieceKind) };
  const { script } = settings.value;
  return <img class="piece" alt={alt} src={pieceImage(variant, piece, { script })} />;
}
