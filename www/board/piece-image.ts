/** The board's pieces and colours, for a host that shows them outside it. */

import { HansuError } from "../lib/error.ts";
import { format, message } from "../lib/messages.ts";
import type { PieceKind, Side, Variant, VariantId } from "../lib/types.ts";
import { variants } from "../lib/variants.ts";
import { variantInfo } from "../shared/variant-info.ts";
import { coloursOf } from "./art/drawings.ts";
import { SCRIPTS } from "./art/looks.ts";
import type { PieceScript } from "./types.ts";
import { pieceCanvas } from "./view/piece-canvas.ts";

const IMAGE_PIXELS = 96;

const images = new Map<string, string>();

/** A piece as the board draws it: the `data:` address of a PNG of 96 by 96 pixels. It needs a DOM. */
export function pieceImage(
  variant: VariantId,
  piece: { readonly side: Side; readonly kind: PieceKind },
  options?: { readonly script?: PieceScript },
): string {
  const info = checkedVariant(variant);
  const side = checked("side", piece?.side, info.sides);
  const kind = checked("kind", piece.kind, info.kinds);
  const script = checked("script", options?.script ?? "hanja", SCRIPTS);
  const key = `${variant} ${side} ${kind} ${script}`;
  let image = images.get(key);
  if (!image) {
    const colours = coloursOf(info);
    const style = {
      variant: info,
      bottom: side,
      sides: 2,
      colours,
      script,
      coordinates: "none",
    } as const;
    image = pieceCanvas({ side, kinds: [kind] }, style, IMAGE_PIXELS).toDataURL();
    images.set(key, image);
  }
  return image;
}

/** The CSS colour of a side's pieces, or in Janggi of their letters. */
export function sideColor(variant: VariantId, side: Side): string {
  const info = checkedVariant(variant);
  return coloursOf(info)[checked("side", side, info.sides).toLowerCase()] as string;
}

function checkedVariant(id: VariantId): Variant {
  const ids = variants.map((variant) => variant.id);
  return variantInfo(checked("variant", id, ids));
}

function checked<T extends string>(name: string, value: T, allowed: readonly T[]): T {
  if (allowed.includes(value)) return value;
  const expected = message("expected-one-of", { choices: allowed.join(", ") });
  throw new HansuError("bad-option", format("en", message("argument-wrong", { name, expected })));
}
