/** The element's public data types. */

import type {
  Diagram,
  ErrorCode,
  GameClock,
  Move,
  Outcome,
  PieceKind,
  RefusalReason,
  Shape,
  Side,
} from "../lib/types.ts";

export type BoardMode = "play" | "view" | "edit" | "puzzle";

/** `auto` follows the system's light or dark setting. */
export type BoardTheme = "light" | "dark" | "auto" | "contrast";

/** What is written on Janggi pieces. */
export type PieceScript = "hanja" | "hangul" | "pictures";

/** `auto` names squares as the game's notation does. `algebraic` letters a Janggi board's files. */
export type BoardCoordinates = "auto" | "algebraic" | "none";

/**
 * `none` leaves the record's panel, the editor's palette and all messages to the host. `moves` gives
 * a game in progress a record's panel.
 */
export type BoardControls = "auto" | "none" | "moves";

/** The colour in which the user draws. */
export type Pen = "green" | "red" | "blue" | "yellow";

/** The addresses of a host's own pictures: `{ white: { king: "wk.svg" } }`. */
export type PieceImages = {
  readonly [side in Side]?: { readonly [kind in PieceKind]?: string };
};

/** Reads a side's clock in the host's game. `null` if it is not running against that side. */
export type ClockReader = (side: Side) => GameClock | null;

export type { Shape };

/**
 * What a click does in the editor. A piece is put down, with `stack` onto the friendly piece that
 * is there. `unmoved` switches an Eopgi soldier's mark. With `null`, pieces are only moved about.
 */
export type Brush =
  | { readonly side: Side; readonly kind: PieceKind; readonly stack?: boolean }
  | "erase"
  | "unmoved"
  | null;

export type MoveSource = "user" | "computer" | "api";

export interface MoveDetail {
  readonly move: Move;
  readonly source: MoveSource;
}

export interface RefusalDetail {
  readonly reason: RefusalReason;
  readonly message: string;
  readonly candidates: readonly Move[];
}

export interface ChangeDetail {
  readonly diagram: Diagram;
  readonly fen: string;
  /** Why the position is impossible, or `null` when it can be played. */
  readonly problem: string | null;
}

export interface PuzzleDetail {
  /** `revealed` ends a puzzle whose solution was asked for. */
  readonly state: "correct" | "wrong" | "solved" | "revealed";
  /** The move tried; `null` with `revealed`. */
  readonly move: Move | null;
  readonly mistakes: number;
  readonly hints: number;
}

export interface ErrorDetail {
  readonly code: ErrorCode;
  readonly message: string;
  /** The attribute at fault, if one is. */
  readonly attribute: string | null;
}

/** The `detail` of each event. */
export interface BoardEventDetails {
  beforemove: MoveDetail;
  move: MoveDetail;
  gameover: { readonly outcome: Outcome };
  refusal: RefusalDetail;
  thinking: { readonly thinking: boolean };
  navigate: { readonly ply: number };
  gameselect: { readonly index: number };
  shapeschange: { readonly shapes: readonly Shape[] };
  change: ChangeDetail;
  puzzle: PuzzleDetail;
  error: ErrorDetail;
}

export type BoardEventMap = {
  [Name in keyof BoardEventDetails]: CustomEvent<BoardEventDetails[Name]>;
};
