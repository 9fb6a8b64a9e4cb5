/** Checks what plain JavaScript gives the element's properties, before anything changes. */

import { message } from "../lib/messages.ts";
import { variants } from "../lib/variants.ts";
import { errorFor } from "./text.ts";
import type { Brush, Shape } from "./types.ts";

function isShape(shape: Partial<Shape> | null): boolean {
  const { from, to, via, color, width } = shape ?? {};
  return (
    (via == null || Array.isArray(via)) &&
    [from, to ?? "", color ?? "", ...(via ?? [])].every((text) => typeof text === "string") &&
    (width == null || width > 0)
  );
}

export function checkShapes(element: Element, shapes: readonly Shape[]): readonly Shape[] {
  if (Array.isArray(shapes) && shapes.every(isShape)) return shapes.map((shape) => ({ ...shape }));
  const form = "{ from, to?, via?, color?, width? }";
  throw errorFor(element, "bad-option", message("board-bad-shapes", { form }));
}

export function checkBrush(element: Element, brush: Brush): Brush {
  if (brush === null || brush === "erase" || brush === "unmoved") return brush;
  const { side, kind } = brush;
  if (variants.some(({ sides, kinds }) => sides.includes(side) && kinds.includes(kind)))
    return brush;
  throw errorFor(element, "bad-option", message("board-bad-brush", { form: "{ side, kind }" }));
}
