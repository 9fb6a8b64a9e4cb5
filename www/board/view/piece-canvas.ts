import type { BoardStyle, Figure } from "../art/drawing.ts";
import { drawingOf } from "../art/drawings.ts";
import { CanvasSurface, type Context2D, newContext } from "./canvas-surface.ts";
import type { LoadedImages } from "./piece-images.ts";

/** A style, with any pictures that the host has for the pieces. */
export type CanvasStyle = BoardStyle & { readonly images?: LoadedImages | undefined };

/** A piece with a little room round it, in board units. */
const SNUG = 1.2;

/** A square canvas with the origin in its middle, on which `pixels` stand for `units`. */
function centredContext(pixels: number, units: number): Context2D {
  const ctx = newContext(pixels, pixels);
  ctx.setTransform(pixels / units, 0, 0, pixels / units, pixels / 2, pixels / 2);
  return ctx;
}

/** A piece as it looks on the board. The canvas is `pixels` wide, which stand for `units`. */
export function pieceCanvas(figure: Figure, style: CanvasStyle, pixels: number, units = SNUG) {
  const ctx = centredContext(pixels, units);
  if (style.images?.paint(ctx, figure)) return ctx.canvas;
  drawingOf(style.variant).paintPiece(new CanvasSurface(ctx), figure, style);
  return ctx.canvas;
}

/** A piece as it looks on a button. */
export function iconCanvas(figure: Figure, style: CanvasStyle, pixels: number) {
  const ctx = centredContext(pixels, SNUG);
  if (style.images?.paint(ctx, figure)) return ctx.canvas;
  const { paintIcon, paintPiece } = drawingOf(style.variant);
  (paintIcon ?? paintPiece)(new CanvasSurface(ctx), figure, style);
  return ctx.canvas;
}
