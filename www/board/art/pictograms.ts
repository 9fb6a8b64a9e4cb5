/** Pictures of the pieces, for players who read neither hanja nor hangul. */

import type { PieceKind } from "../../lib/types.ts";
import type { Surface } from "./surface.ts";

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** In a box of 100, filled by the even-odd rule. Each part is filled separately. */
const PICTOGRAMS: Partial<Record<PieceKind, string[]>> = {
  general: [
    "M17 70 7 29l24 19 19-31 19 31 24-19-10 41zM17 76h66v11H17z",
    disc(8, 27, 7) + disc(50, 15, 7) + disc(92, 27, 7),
  ],
  guard: [
    "M50 4c12 8 25 11 39 11 1 38-9 65-39 82C20 80 10 53 11 15c14 0 27-3 39-11z" +
      "M50 17v67c19-13 27-32 28-59-10-1-19-4-28-8z",
  ],
  chariot: [
    disc(50, 50, 47) + disc(50, 50, 36),
    "M46 8h8v84h-8z",
    "M8 46h84v8H8z",
    "m18 23 5-5 59 59-5 5z",
    "m77 18 5 5-59 59-5-5z",
    disc(50, 50, 13),
  ],
  cannon: [
    "M80 10l4-3 14 25-5 3-3-3-27 19a27 27 0 0 0-44 15C3 66-2 45 14 38l66-24z",
    disc(44, 70, 22) + disc(44, 70, 13) + disc(44, 70, 6),
    "M19 74l3 9-17 10-4-8z",
  ],
  horse: [
    "M27 94c0-20 17-27 21-45-7 6-14 6-20 11-4 5-9 8-13 4-6 0-10-6-7-12 7-11 12-22 22-30l1-18 12 11 7-11 5 12c27 6 36 38 33 78z" +
      disc(35, 33, 4),
  ],
  elephant: [
    "M29 19c8-5 17-3 22 2 24-6 47 4 47 29v37H82V69c-7 3-14 3-22 1v17H44V62c-6-1-12-4-16-9-3 2-7 3-9 3-1 9 0 18 7 20l-3 10C6 83 3 66 5 48c1-17 10-29 24-29z" +
      disc(21, 37, 3.5) +
      "M49 27c7 14 3 28-14 27l1-5c12 0 14-9 9-20z",
  ],
  soldier: [disc(50, 24, 19), "M31 42h38v9h-9c0 14 7 22 19 31v13H21V82c12-9 19-17 19-31h-9z"],
};

/** Draws a piece's picture centred on the origin. */
export function paintPictogram(
  surface: Surface,
  kind: PieceKind,
  width: number,
  height: number,
  ink: string,
) {
  const origin = { x: -width / 2, y: -height / 2 };
  surface.with({ origin, scale: [width / 100, height / 100] }, () => {
    for (const part of PICTOGRAMS[kind] ?? []) surface.fill(part, ink, { evenOdd: true });
  });
}
