import type { Piece, Side, VariantId } from "../../lib/types.ts";
import type { Layout } from "./layout.ts";
import type { BoardCoordinates, PieceScript } from "../types.ts";
import type { Colours } from "./colours.ts";
import type { Pen } from "./primitives.ts";

/** A piece, wherever it stands. */
export type Figure = Omit<Piece, "square">;

/** All that decides how a board and its pieces look. */
export interface Style {
  readonly variant: VariantId;
  readonly bottom: Side;
  readonly colours: Colours;
  readonly script: PieceScript;
  readonly coordinates: BoardCoordinates;
  /** Tones the board down for a dark page. */
  readonly dim?: boolean;
  readonly contrast?: boolean;
}

/** How one kind of game set is drawn. */
export interface Look {
  layout(variant: VariantId, bottom: Side): Layout;
  board(pen: Pen, layout: Layout, style: Style): void;
  /** Draws a piece about the origin, within 0.75 units of it. */
  piece(pen: Pen, figure: Figure, style: Style): void;
  /** The radius that a ring round the piece must clear. */
  radius(figure: Figure): number;
  /** How many times the usual size a target's mark is. */
  readonly markSize?: number;
}
