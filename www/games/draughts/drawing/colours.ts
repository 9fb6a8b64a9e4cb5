import type { Variant } from "hansu";
import type { CommonColours } from "../../../board/art/colours.ts";

const WOOD = {
  "light-square": "#eed9b0",
  "dark-square": "#a06e45",
  white: "#f7efdc",
  black: "#35302e",
};

export type DraughtsColours = typeof WOOD;

const SURFACES: Record<Variant["look"]["surface"], Partial<DraughtsColours & CommonColours>> = {
  wood: {},
  vinyl: {
    frame: "#1d3a2a",
    "light-square": "#f1eddb",
    "dark-square": "#3c7d55",
    white: "#faf7ee",
  },
  plain: { "light-square": "#e5c592", "dark-square": "#d6af76" },
};

export const CONTRAST: DraughtsColours = {
  "light-square": "#fff",
  "dark-square": "#7f9bb5",
  white: "#fff",
  black: "#111",
};

export function coloursOf({ board, look }: Variant): DraughtsColours & Partial<CommonColours> {
  const keepsToDarkSquares = board.squares.length < board.columns * board.rows;
  return {
    ...WOOD,
    ...SURFACES[look.surface],
    ...(look.redSide && { [look.redSide]: "#c9252b" }),
    // A pale mark shows best on a dark square.
    ...(keepsToDarkSquares && { target: "#fffbe0" }),
  };
}
