import type { BoardStyle } from "../../../board/art/drawing.ts";

export const COLOURS = { cho: "#0b6b47", han: "#bf1f24", piece: "#fbf4e2" };
export const CONTRAST = { cho: "#003d99", han: "#b00000", piece: "#fff" };

export type JanggiStyle = BoardStyle<typeof COLOURS>;
