/** The colours of a board. The custom property `--hansu-<name>` overrides each. */

import type { VariantId } from "../../lib/types.ts";

const USUAL = {
  board: "#e6bd7c",
  frame: "#4f3220",
  line: "#4a2e14",
  "light-square": "#eed9b0",
  "dark-square": "#a06e45",
  white: "#f7efdc",
  black: "#35302e",
  cho: "#0b6b47",
  han: "#bf1f24",
  piece: "#fbf4e2",
  a: "#d92b2b",
  b: "#f2b705",
  c: "#1d9a4e",
  d: "#1f66d6",
  e: "#f4f1ea",
  f: "#6c35a8",
  selected: "#1673d1",
  target: "#14532d",
  "last-move": "#ffdf3d",
  warning: "#e11d1d",
};

export type ColourName = keyof typeof USUAL;
export type Colours = Record<ColourName, string>;
export const COLOUR_NAMES = Object.keys(USUAL) as ColourName[];

/** Where play keeps to the dark squares, a pale mark shows best. */
const ON_DARK = { target: "#fffbe0" };

const BY_VARIANT: Partial<Record<VariantId, Partial<Colours>>> = {
  international: ON_DARK,
  brazilian: ON_DARK,
  russian: ON_DARK,
  "chinese-checkers": { target: "#17d8ff" },
  english: {
    frame: "#1d3a2a",
    "light-square": "#f1eddb",
    "dark-square": "#3c7d55",
    black: "#c9252b",
    white: "#faf7ee",
    ...ON_DARK,
  },
  turkish: { "light-square": "#e5c592", "dark-square": "#d6af76" },
};

const CONTRAST: Partial<Colours> = {
  board: "#fff3d6",
  frame: "#000",
  line: "#000",
  "light-square": "#fff",
  "dark-square": "#7f9bb5",
  white: "#fff",
  black: "#111",
  cho: "#003d99",
  han: "#b00000",
  piece: "#fff",
  target: "#000",
};

export const coloursOf = (variant: VariantId, contrast = false): Colours => ({
  ...USUAL,
  ...BY_VARIANT[variant],
  ...(contrast && CONTRAST),
});
