/*! Letter outlines from Noto Serif CJK, (c) 2017-2022 Adobe, SIL Open Font License 1.1 */

import type { PieceKind, Side } from "../../../lib/types.ts";
import glyphs from "./glyphs.json" with { type: "json" };
import type { Style } from "../../../board/art/drawing.ts";
import { fill, type Pen, stroke } from "../../../board/art/primitives.ts";
import { paintPicture } from "../../../board/art/pictures.ts";

const KINDS = ["general", "chariot", "cannon", "horse", "elephant", "guard", "soldier"];
const LETTERS = {
  hanja: { cho: "楚車包馬象士卒", han: "漢車包馬象士兵" },
  hangul: { cho: "초차포마상사졸", han: "한차포마상사병" },
};

/** Writes a Janggi piece's name centred on the origin, in its side's colour. */
export function paintLetter(
  pen: Pen,
  side: Side,
  kind: PieceKind,
  [width, height]: readonly [number, number],
  { script, colours }: Style,
): void {
  const army = side === "han" ? "han" : "cho";
  if (script === "pictures") {
    paintPicture(pen, kind, width * 0.92, Math.min(height, width * 1.15) * 0.92, colours[army]);
    return;
  }
  const letter = LETTERS[script][army].charAt(KINDS.indexOf(kind));
  const path = new Path2D((glyphs.paths as Record<string, string>)[letter]);
  pen.save();
  pen.scale(width / glyphs.em, height / glyphs.em);
  fill(pen, path, colours[army]);
  // A printing type's hairlines would vanish on a small piece.
  stroke(pen, path, colours[army], glyphs.em * 0.022);
  pen.restore();
}
