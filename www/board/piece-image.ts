import type { PieceKind, Side, VariantId } from "../lib/types.ts";
import { coloursOf } from "./art/colours.ts";
import type { Figure, Style } from "./art/drawing.ts";
import { LOOKS } from "./art/drawings.ts";
import { newPen } from "./art/primitives.ts";
import type { PieceScript } from "./types.ts";

/** A piece in the middle of a canvas `pixels` wide, which stands for `units` of the board. */
export function pieceCanvas(figure: Figure, style: Style, pixels: number, units = 1.2) {
  const pen = newPen(pixels, pixels);
  pen.setTransform(pixels / units, 0, 0, pixels / units, pixels / 2, pixels / 2);
  LOOKS[style.variant].piece(pen, figure, style);
  return pen.canvas;
}

const images = new Map<string, string>();

/** A piece as the data address of a square PNG, `size` pixels wide. */
export function pieceImage(
  variant: VariantId,
  side: Side,
  kinds: readonly PieceKind[],
  { script = "hanja", size = 96 }: { script?: PieceScript; size?: number } = {},
): string {
  const key = [variant, side, kinds, script, size].join();
  const colours = coloursOf(variant);
  const style: Style = { variant, bottom: side, colours, script, coordinates: "none" };
  const image = images.get(key) ?? pieceCanvas({ side, kinds }, style, size).toDataURL();
  images.set(key, image);
  return image;
}
