/** Checks what plain JavaScript gives the element's properties, before anything changes. */

import { GameRecord } from "../lib/game.ts";
import { message } from "../lib/messages.ts";
import { isPlainObject } from "../lib/plain-data.ts";
import { isShapeList, SHAPE_FORM } from "../lib/shape.ts";
import type { PieceKind, Side } from "../lib/types.ts";
import { variants } from "../lib/variants.ts";
import { SHAPE_COLOURS } from "./art/shapes.ts";
import { errorFor } from "./text.ts";
import type { Brush, Pen, PieceImages, Shape } from "./types.ts";

export function checkShapes(element: Element, shapes: unknown): readonly Shape[] {
  if (isShapeList(shapes)) return shapes.map((shape) => ({ ...shape }));
  throw errorFor(element, "bad-option", message("board-bad-shapes", { form: SHAPE_FORM }));
}

export function checkBrush(element: Element, brush: Brush): Brush {
  if (brush === null || brush === "erase" || brush === "unmoved") return brush;
  const { side, kind } = brush;
  if (isPiece(side, kind)) return brush;
  throw errorFor(element, "bad-option", message("board-bad-brush", { form: "{ side, kind }" }));
}

export function checkRecords(
  element: Element,
  records: readonly GameRecord[],
): readonly GameRecord[] {
  if (Array.isArray(records) && records.every((record) => record instanceof GameRecord))
    return records;
  const expected = message("expected-list-of", { form: "GameRecord" });
  throw errorFor(element, "bad-option", message("argument-wrong", { name: "records", expected }));
}

export function checkPen(element: Element, pen: Pen | null): Pen | null {
  if (pen === null || SHAPE_COLOURS.has(pen)) return pen;
  const expected = message("expected-one-of", { choices: [...SHAPE_COLOURS.keys()].join(", ") });
  throw errorFor(element, "bad-option", message("argument-wrong", { name: "pen", expected }));
}

/** For messages. */
export const PIECE_IMAGES_FORM = '{ "white": { "king": "king.svg" } }';

export function isPieceImages(images: unknown): images is PieceImages {
  const areOf = (side: string, kinds: unknown) =>
    isPlainObject(kinds) &&
    Object.entries(kinds).every(
      ([kind, address]) => isPiece(side, kind) && typeof address === "string",
    );
  return (
    isPlainObject(images) && Object.entries(images).every(([side, kinds]) => areOf(side, kinds))
  );
}

/** Whether any game has such a piece. */
function isPiece(side: string, kind: string): boolean {
  return variants.some(
    ({ sides, kinds }) => sides.includes(side as Side) && kinds.includes(kind as PieceKind),
  );
}
