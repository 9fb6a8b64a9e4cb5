/** Finds a variant's drawing. The build lists the families' drawings in www/generated. */

import { DRAWINGS } from "../../generated/drawings.ts";
import type { Variant } from "../../lib/types.ts";
import { COMMON_COLOURS, COMMON_CONTRAST, type CommonColours } from "./colours.ts";
import type { BoardStyle, Drawing } from "./drawing.ts";
import type { Layout } from "./layout.ts";

export type Colours = CommonColours & Record<string, string>;

export function drawingOf(variant: Variant): Drawing {
  return DRAWINGS[variant.family];
}

export function layoutOf({
  variant,
  bottom,
  sides,
}: Pick<BoardStyle, "variant" | "bottom" | "sides">): Layout {
  return drawingOf(variant).layOut(variant.board, bottom, sides);
}

/** A variant's colours, before any custom property overrides them. */
export function coloursOf(variant: Variant, contrast = false): Colours {
  const drawing = drawingOf(variant);
  const usual = { ...COMMON_COLOURS, ...drawing.colours(variant) };
  return contrast ? { ...usual, ...COMMON_CONTRAST, ...drawing.contrastColours } : usual;
}
