/**
 * The public data types. All are plain data: they survive JSON and `postMessage`. Those that Rust
 * defines are generated from it.
 */

import type {
  Code,
  Lang,
  LanguageTag,
  Move,
  MoveReview,
  Outcome,
  PieceKind,
  PuzzleVariant,
  RefusalReason,
  RuleOptions,
  SearchOptions,
  Side,
  Suggestion,
  Theme,
  VariantData,
  VariantId,
} from "../generated/types.ts";

export type {
  Board,
  Diagram,
  DraughtsVariant,
  GameClock,
  GameOptions,
  Grade,
  JanggiPreset,
  JanggiSetup,
  JanggiVariant,
  Lang,
  LanguageTag,
  Line,
  Mark,
  Move,
  MoveKind,
  MoveReview,
  OptionInfo,
  Outcome,
  OutcomeReason,
  Piece,
  PieceKind,
  Proven,
  Reasons,
  RefusalReason,
  Route,
  RuleOptions,
  Side,
  SquareInfo,
  Suggestion,
  Theme,
  VariantId,
} from "../generated/types.ts";

/** A square's name: `"11"`, `"c3"`, `"e10"`. */
export type Square = string;

/** An arrow, or without `to` a ring round one square. */
export interface Shape {
  readonly from: Square;
  readonly to?: Square;
  /** The squares at which an arrow bends, such as a capture's landings. */
  readonly via?: readonly Square[];
  /** `green` (the default), `red`, `blue`, `yellow`, or any CSS colour. */
  readonly color?: string;
  /** The line's thickness, where 1 is the usual. */
  readonly width?: number;
}

/** One entry of `variants`. */
export interface Variant extends VariantData {
  /** The English name. */
  readonly name: string;
  /** In each language that Hansu comes with. */
  readonly names: Readonly<Record<Lang, string>>;
}

/** A `Move`, an id, the game's usual notation, or squares. `leave` is the piece that unstacks. */
export type MoveInput = Move | string | { from: Square; to: Square; leave?: PieceKind };

export type ErrorCode = Code | "load-failed";

export type Validation =
  | { readonly legal: true; readonly move: Move; readonly outcome: Outcome | null }
  | {
      readonly legal: false;
      readonly code: ErrorCode;
      readonly reason: RefusalReason;
      readonly message: string;
      /** The legal moves that the player may have meant. */
      readonly candidates: readonly Move[];
    };

/** A whole game, as `toJSON` gives it. */
export interface GameData {
  version: 1;
  variant: VariantId;
  rules: RuleOptions;
  /** The start position. */
  fen: string;
  /** Move ids. */
  moves: string[];
  /** An ending that the players declared. */
  ending?: { reason: "resignation" | "time"; side: Side } | { reason: "agreement" };
  lang?: Lang;
}

export interface SuggestOptions extends Omit<SearchOptions, "moves"> {
  /** Only these first moves are searched. */
  moves?: readonly MoveInput[];
  /** Rejects the request, and throws away what the engine has learnt. */
  signal?: AbortSignal;
  /** Ends the thinking with the best answer so far. With it or `signal`, `timeMs` may be `Infinity`. */
  stop?: AbortSignal;
  /** Called with the best answer so far, after each depth. */
  onProgress?: (progress: Suggestion) => void;
}

export interface ReviewProgress {
  /** The move that has just been judged. */
  readonly review: MoveReview;
  readonly done: number;
  readonly total: number;
}

/** The limits are for each move. */
export interface ReviewOptions
  extends Omit<SuggestOptions, "onProgress" | "book" | "clock" | "moves" | "stop"> {
  /** The first ply to judge; 0 by default. `history.length - 1` judges only the last move. */
  from?: number;
  /** Called for each move, in the order of the game. */
  onProgress?: (progress: ReviewProgress) => void;
}

export interface AnnotateOptions extends ReviewOptions {
  /** The language of the comments; by default that in which the record was made or read. */
  lang?: LanguageTag;
  /** Reviews of the main line that are at hand, to write in place of searching. */
  reviews?: readonly MoveReview[];
}

/** A position with exactly one winning line. */
export interface Puzzle {
  /** The same for this position in every release. */
  readonly id: string;
  readonly variant: PuzzleVariant;
  /** The solver is to move. */
  readonly fen: string;
  readonly rules: Readonly<RuleOptions>;
  /** Move ids: the solver's moves, with the best replies between them. */
  readonly solution: readonly string[];
  readonly themes: readonly Theme[];
  /** From 1 to 10, estimated by the engine and not from players' results. */
  readonly estimatedDifficulty: number;
}
