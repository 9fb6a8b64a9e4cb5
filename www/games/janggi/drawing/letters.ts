/*! Letter outlines from Noto Serif CJK, (c) 2017-2022 Adobe, SIL Open Font License 1.1 */

import type { PieceKind, Side } from "hansu";
import { paintPictogram } from "../../../board/art/pictograms.ts";
import { type Context2D, fill, stroke } from "../../../board/art/primitives.ts";
import type { JanggiStyle } from "./colours.ts";
import glyphs from "./glyphs.json" with { type: "json" };

const KINDS = ["general", "chariot", "cannon", "horse", "elephant", "guard", "soldier"];
const LETTERS = {
  hanja: { cho: "楚車包馬象士卒", han: "漢車包馬象士兵" },
  hangul: { cho: "초차포마상사졸", han: "한차포마상사병" },
};

/** Writes a Janggi piece's name centred on the origin, in its side's colour. */
export function paintLetter(
  ctx: Context2D,
  side: Side,
  kind: PieceKind,
  [width, height]: readonly [number, number],
  { script, colours }: JanggiStyle,
): void {
  const army = side === "han" ? "han" : "cho";
  if (script === "pictures") {
    paintPictogram(ctx, kind, width * 0.92, Math.min(height, width * 1.15) * 0.92, colours[army]);
    return;
  }
  const letter = LETTERS[script][army].charAt(KINDS.indexOf(kind));
  const path = new Path2D((glyphs.paths as Record<string, string>)[letter]);
  ctx.save();
  ctx.scale(width / glyphs.em, height / glyphs.em);
  fill(ctx, path, colours[army]);
  // A printing type's hairlines would vanish on a small piece.
  stroke(ctx, path, colours[army], glyphs.em * 0.022);
  ctx.restore();
}
