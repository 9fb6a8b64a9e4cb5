/** The colours that all boards have. The custom property `--hansu-<name>` overrides each. */

export const COMMON_COLOURS = {
  board: "#e6bd7c",
  frame: "#4f3220",
  line: "#4a2e14",
  selected: "#1673d1",
  target: "#14532d",
  "last-move": "#ffdf3d",
  warning: "#e11d1d",
};

export type CommonColours = typeof COMMON_COLOURS;

/** What `theme="contrast"` changes. */
export const COMMON_CONTRAST: Partial<CommonColours> = {
  board: "#fff3d6",
  frame: "#000",
  line: "#000",
  target: "#000",
};

/** What the dark theme lays over a board. */
export const DIMMING = { colour: "#301000", opacity: 0.22 };
