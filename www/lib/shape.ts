import type { Shape, Square } from "./types.ts";

/** For messages. */
export const SHAPE_FORM = "{ from, to?, via?, color?, width? }";

export function isShapeList(shapes: unknown): shapes is readonly Shape[] {
  return Array.isArray(shapes) && Array.from(shapes).every(isShape);
}

export function squaresIn(shapes: readonly Shape[]): Square[] {
  return shapes.flatMap(({ from, to, via }) => [from, to ?? from, ...(via ?? [])]);
}

function isShape(shape: Partial<Shape> | null): boolean {
  const { from, to, via, color, width } = shape ?? {};
  return (
    (via == null || Array.isArray(via)) &&
    [from, to ?? "", color ?? "", ...(via ?? [])].every((text) => typeof text === "string") &&
    (width == null || (width > 0 && width < Infinity))
  );
}
