/** Checks what plain JavaScript gives the element's properties, before anything changes. */

import { HansuError, variants } from "../lib/index.ts";
import type { Brush, Shape } from "./types.ts";

function isShape(shape: Partial<Shape> | null): boolean {
  const { from, to, via, color, width } = shape ?? {};
  return (
    (via == null || Array.isArray(via)) &&
    [from, to ?? "", color ?? "", ...(via ?? [])].every((text) => typeof text === "string") &&
    (width == null || width > 0)
  );
}

export function checkShapes(shapes: readonly Shape[]): readonly Shape[] {
  if (Array.isArray(shapes) && shapes.every(isShape)) return shapes.map((shape) => ({ ...shape }));
  const form = "{ from, to?, via?, color?, width? }";
  throw new HansuError("bad-option", `shapes must be a list of ${form}, with squares as strings.`);
}

export function checkBrush(brush: Brush): Brush {
  if (brush === null || brush === "erase" || brush === "unmoved") return brush;
  const { side, kind } = brush;
  if (variants.some(({ sides, kinds }) => sides.includes(side) && kinds.includes(kind)))
    return brush;
  throw new HansuError("bad-option", 'brush must be { side, kind }, "erase", "unmoved" or null.');
}
