/*! Letter outlines from Noto Serif CJK, (c) 2017-2022 Adobe, SIL Open Font License 1.1 */

import type { PieceKind, Side } from "hansu";
import { paintPictogram } from "../../../board/art/pictograms.ts";
import type { Path, Surface } from "../../../board/art/surface.ts";
import type { JanggiStyle } from "./colours.ts";
import glyphs from "./glyphs.json" with { type: "json" };

const KINDS = ["general", "chariot", "cannon", "horse", "elephant", "guard", "soldier"];
const LETTERS = {
  hanja: { cho: "楚車包馬象士卒", han: "漢車包馬象士兵" },
  hangul: { cho: "초차포마상사졸", han: "한차포마상사병" },
};

/** Writes a Janggi piece's name centred on the origin, in its side's colour. */
export function paintLetter(
  surface: Surface,
  side: Side,
  kind: PieceKind,
  [width, height]: readonly [number, number],
  { script, colours }: JanggiStyle,
): void {
  const army = side === "han" ? "han" : "cho";
  if (script === "pictures") {
    paintPictogram(
      surface,
      kind,
      width * 0.92,
      Math.min(height, width * 1.15) * 0.92,
      colours[army],
    );
    return;
  }
  const letter = LETTERS[script][army].charAt(KINDS.indexOf(kind));
  const path = (glyphs.paths as Record<string, Path>)[letter] ?? "";
  surface.with({ scale: [width / glyphs.em, height / glyphs.em] }, () => {
    surface.fill(path, colours[army]);
    // A printing type's hairlines would vanish on a small piece.
    surface.stroke(path, colours[army], glyphs.em * 0.022);
  });
}
