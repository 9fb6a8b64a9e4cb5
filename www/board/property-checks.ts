/** Checks what plain JavaScript gives the element's properties, before anything changes. */

import { message } from "../lib/messages.ts";
import { isShape, SHAPE_FORM } from "../lib/shape.ts";
import { variants } from "../lib/variants.ts";
import { errorFor } from "./text.ts";
import type { Brush, Shape } from "./types.ts";

export function checkShapes(element: Element, shapes: readonly Shape[]): readonly Shape[] {
  if (Array.isArray(shapes) && shapes.every(isShape)) return shapes.map((shape) => ({ ...shape }));
  throw errorFor(element, "bad-option", message("board-bad-shapes", { form: SHAPE_FORM }));
}

export function checkBrush(element: Element, brush: Brush): Brush {
  if (brush === null || brush === "erase" || brush === "unmoved") return brush;
  const { side, kind } = brush;
  if (variants.some(({ sides, kinds }) => sides.includes(side) && kinds.includes(kind)))
    return brush;
  throw errorFor(element, "bad-option", message("board-bad-brush", { form: "{ side, kind }" }));
}
