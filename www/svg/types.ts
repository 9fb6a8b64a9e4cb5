import type { BoardCoordinates, BoardTheme, PieceScript } from "../board/types.ts";
import type { LanguageTag, Piece, RuleOptions, Shape, Side, VariantId } from "../lib/types.ts";

/** Some pieces on a board. They need not make a possible position. */
export interface SvgDiagram {
  readonly variant: VariantId;
  readonly pieces: readonly Piece[];
  /** Only `players` is read: it chooses among the boards of 3D checkers. */
  readonly rules?: RuleOptions | undefined;
}

export interface SvgOptions {
  /** The side at the bottom. */
  readonly orientation?: Side | undefined;
  readonly theme?: BoardTheme | undefined;
  readonly script?: PieceScript | undefined;
  readonly coordinates?: BoardCoordinates | undefined;
  readonly shapes?: readonly Shape[] | undefined;
  /** In pixels: 480 by default. */
  readonly width?: number | undefined;
  /** The picture's name, for tooltips and screen readers. By default the game's. */
  readonly title?: string | undefined;
  /** The language of errors and of the picture's description. By default a `Game`'s own. */
  readonly lang?: LanguageTag | undefined;
}
