/** What a family of games gives the element, in `www/games/<family>/drawing/index.ts`. */

import type { Board, Piece, PieceKind, Side, Square, Variant } from "../../lib/types.ts";
import type { BoardCoordinates, PieceScript } from "../types.ts";
import type { CommonColours } from "./colours.ts";
import type { Layout } from "./layout.ts";
import type { Surface } from "./surface.ts";

/** A piece or a stack, without its square. */
export type Figure = Omit<Piece, "square">;

/** All that decides how a board and its pieces look. `Own` are the family's own colours. */
export interface BoardStyle<Own = unknown> {
  readonly variant: Variant;
  readonly bottom: Side;
  /** How many sides play. A board may depend on it. */
  readonly sides: number;
  readonly colours: CommonColours & Own;
  readonly script: PieceScript;
  readonly coordinates: BoardCoordinates;
  /** Tones the board down for a dark page. */
  readonly dim?: boolean;
  readonly contrast?: boolean;
}

/** How a family's boards and pieces are drawn. Lengths are in the units of a `Layout`. */
export interface Drawing<Own = unknown> {
  /**
   * The family's own colours, and any common ones that it changes. Each side has one, under its
   * name in lower case. The custom property `--hansu-<name>` overrides each.
   */
  colours(variant: Variant): Own & Partial<CommonColours>;
  /** What `theme="contrast"` changes of its own colours. */
  readonly contrastColours: Partial<Own>;
  /** Places the squares in a picture that has room for the board's border. */
  layOut(board: Board, bottom: Side, sides: number): Layout;
  paintBoard(surface: Surface, layout: Layout, style: BoardStyle<Own>): void;
  /** Paints, under the pieces, whatever depends on which squares have one. */
  paintOccupancy?(surface: Surface, occupied: readonly Square[], style: BoardStyle<Own>): void;
  /** Paints a piece about the origin, within 0.75 units of it. */
  paintPiece(surface: Surface, figure: Figure, style: BoardStyle<Own>): void;
  /** Paints a piece for a small button, if `paintPiece` would be hard to read there. */
  paintIcon?(surface: Surface, figure: Figure, style: BoardStyle<Own>): void;
  /** The radius that a ring round the piece must clear. */
  radius(figure: Figure, variant: Variant): number;
  /** How many times the usual size a target's mark is. */
  readonly markSize?: number;
  /** The piece that glows while its side is in check. */
  readonly glowsInCheck?: PieceKind;
}
