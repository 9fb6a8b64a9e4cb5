/** The public data types. All are plain data: they survive JSON and `postMessage`. */

export type DraughtsVariant = "english" | "international" | "brazilian" | "russian" | "turkish";
export type JanggiVariant = "janggi" | "eopgi-1" | "eopgi-2";
export type VariantId = DraughtsVariant | JanggiVariant | "chinese-checkers";

export type Side = "white" | "black" | "cho" | "han" | "A" | "B" | "C" | "D" | "E" | "F";

/** A square's name: `"11"`, `"c3"`, `"e10"`. */
export type Square = string;

export type PieceKind =
  | "man"
  | "king"
  | "general"
  | "guard"
  | "chariot"
  | "cannon"
  | "horse"
  | "elephant"
  | "soldier"
  | "marble";

export type Lang = "en" | "ko";

/** A language, with or without a region: `"ko"`, `"ko-KR"`, or one that `addLanguage` has added. */
export type LanguageTag = Lang | (string & {});

/** One entry of `variants`. */
export interface Variant {
  readonly id: VariantId;
  /** The English name. */
  readonly name: string;
  readonly names: Readonly<Record<Lang, string>>;
  /** Variants of one family share pieces, rule options and a record format. */
  readonly family: "draughts" | "janggi" | "chinese-checkers";
  /** Every side that can play, in the order of their turns. */
  readonly sides: readonly Side[];
  /** The kinds of piece in the set. */
  readonly kinds: readonly PieceKind[];
}

/** What stands on one square. An Eopgi stack has two kinds. */
export interface Piece {
  readonly square: Square;
  readonly side: Side;
  readonly kinds: readonly PieceKind[];
  /** Eopgi only: a soldier that has never moved, and so takes no part in stacking. */
  readonly unmoved?: true;
}

/** Pieces and the side to move, which need not make a possible position. */
export interface Diagram {
  readonly pieces: readonly Piece[];
  readonly turn: Side;
  /** Janggi and Eopgi: the FEN's move number. Left out when it is 1. */
  readonly moveNumber?: number;
  /** Janggi and Eopgi: the FEN's count of plies without a capture. Left out when it is 0. */
  readonly quietPlies?: number;
}

export type MoveKind = "plain" | "pass" | "stack" | "carry" | "unstack";

/** One way to travel a move. In a capture, jump `i` takes `captures[i]` and lands on `path[i]`. */
export interface Route {
  /** Every landing square, the last one included. */
  readonly path: readonly Square[];
  /** The squares of the pieces taken, in the order they are taken. */
  readonly captures: readonly Square[];
}

export interface Move extends Route {
  /** `"11-15"`, `"4x27x38x15"`, `"b1c3"`, `"b1c3n"`. */
  readonly id: string;
  /** As players write it, and never ambiguous: `"28x19"`, `"79졸78"`. */
  readonly notation: string;
  readonly side: Side;
  readonly kind: MoveKind;
  /** The kinds that move. */
  readonly pieces: readonly PieceKind[];
  readonly crowns: boolean;
  readonly from: Square;
  readonly to: Square;
}

/** A `Move`, an id, the game's usual notation, or squares. `leave` is the piece that unstacks. */
export type MoveInput = Move | string | { from: Square; to: Square; leave?: PieceKind };

export type OutcomeReason =
  | "no-moves"
  | "checkmate"
  | "resignation"
  | "agreement"
  | "repetition"
  | "move-limit"
  | "material"
  | "bikjang"
  | "passes"
  | "perpetual-check"
  | "shuttling"
  | "home"
  | "time";

export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Side | null;
  /** The winner's whole team; empty for a draw. */
  readonly winners: readonly Side[];
  /** What stopped play. */
  readonly reason: OutcomeReason;
  /** Whether the points count chose the winner. */
  readonly byPoints: boolean;
  /** With `playOn`, the order in which the sides finished. */
  readonly places?: readonly Side[];
}

export type ErrorCode =
  | "bad-move"
  | "illegal-move"
  | "ambiguous-move"
  | "game-over"
  | "bad-position"
  | "bad-option"
  | "bad-record"
  | "too-large"
  | "load-failed";

/** The rule that a refused move broke. */
export type RefusalReason =
  | "unreadable"
  | "ambiguous"
  | "game-over"
  | "no-piece"
  | "not-your-piece"
  | "wrong-movement"
  | "blocked"
  | "cannot-pass"
  | "capture-required"
  | "longer-capture-required"
  | "unfinished-capture"
  | "leaves-check"
  | "outside-palace"
  | "cannon-needs-screen"
  | "cannon-over-cannon"
  | "cannon-takes-cannon"
  | "bikjang"
  | "cannot-stack"
  | "stack-too-early"
  | "soldier-unmoved"
  | "soldier-check";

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

export type JanggiPreset = "modern" | "tournament" | "traditional" | "casual";
export type JanggiSetup = "inner" | "outer" | "left" | "right";

/** Rule options. Each variant takes only its own, and `game.rules` has those filled in. */
export interface RuleOptions {
  /** `false` leaves only mate and having no move as automatic endings, and lifts bikjang. */
  adjudicate?: boolean;

  /** English draughts: what restarts the count of 40 moves each. */
  quietRule?: "capture-or-crowning" | "capture-or-man-move";

  /** Janggi and Eopgi: the rule book, which the options below override. */
  preset?: JanggiPreset;
  bikjang?: boolean;
  /** Whether a game that stops without mate is decided on points, or drawn. */
  countPoints?: boolean;
  /** The game stops when a position arises for this many times. */
  repetitions?: number;
  /** The game stops after this many plies without a capture. */
  quietPlies?: number;
  shuttling?: boolean;
  /** Han's extra points. */
  komi?: number;
  /** The game stops after this many plies. */
  maxPlies?: number | null;
  /** Bikjang applies only while both sides have fewer points than this. */
  bikjangUnder?: number | null;

  /** Eopgi: guards may stack. */
  guardStacking?: boolean;
  /** Eopgi: a soldier+soldier stack may step backward. */
  soldierRetreat?: boolean;
  /** Eopgi: a member that leaves a stack may land on a friendly single. */
  restack?: boolean;
  /** Eopgi 1: a soldier may come up to the general, although that is no check. */
  soldierApproach?: boolean;

  /** Chinese Checkers. */
  players?: 2 | 3 | 4 | 6;
  /** Chinese Checkers, 4 or 6 players: opposite players are partners. */
  teams?: boolean;
  /** Chinese Checkers: after the first has finished, the rest play on for places. */
  playOn?: boolean;
}

export interface GameOptions {
  /** A start position. An impossible one is refused, with the cause. */
  fen?: string;
  rules?: RuleOptions;
  /** Janggi and Eopgi: the order of each side's horses and elephants. */
  setup?: { cho?: JanggiSetup; han?: JanggiSetup };
  /** English: plays a 3-move opening. `true` leaves out the openings with a capture. */
  ballot?: boolean | "tournament";
  /** Makes the ballot's draw repeatable. */
  seed?: number;
  /** The language of messages. */
  lang?: LanguageTag;
}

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

export interface Line {
  readonly move: Move;
  /** The expected play, starting with `move`. */
  readonly line: readonly Move[];
  /** For the side to move; 100 is one man or one soldier. */
  readonly score: number;
  /** That side's moves to a forced win, negative when it loses. */
  readonly mate: number | null;
}

/** An idea that the coach can name. */
export type Theme =
  | "centre"
  | "edge"
  | "zugzwang"
  | "crowning"
  | "back-rank"
  | "support"
  | "shot"
  | "trap"
  | "hanging"
  | "fork"
  | "pin"
  | "screen"
  | "mate"
  | "points"
  | "stack";

/** A marked square, or with `to` an arrow. `<hansu-board>` takes these as its `shapes`. */
export interface Mark {
  readonly from: Square;
  readonly to?: Square;
  /** The squares at which an arrow bends. */
  readonly via?: readonly Square[];
  /** Green is for the side that moves, red against it, and yellow a square to look at. */
  readonly color: "green" | "red" | "yellow";
}

/** What the coach says about a move. */
export interface Reasons {
  /** The weightiest first. Empty where none applies. */
  readonly themes: readonly Theme[];
  /** In the game's language. Where no theme applies, it gives the expected line. */
  readonly message: string;
  /** The moves and squares that the message means, to draw on the position before the move. */
  readonly shapes: readonly Mark[];
}

export interface Suggestion extends Line, Reasons {
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
  /** The best lines, best first. */
  readonly lines: readonly Line[];
}

export interface SuggestOptions {
  /** With no limit of time, nodes or depth, the search takes one second. */
  timeMs?: number;
  nodes?: number;
  depth?: number;
  /** How many best lines to find. */
  lines?: number;
  /** From 1, which a child beats, to 10, full strength and the default. */
  level?: number;
  seed?: number;
  signal?: AbortSignal;
  /** Called with the best answer so far, after each depth. */
  onProgress?: (progress: Suggestion) => void;
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/** A played move, judged. Its `line`, `score` and `mate` are what it leads to, for its side. */
export interface MoveReview extends Line, Reasons {
  /** The move's index in `game.history`, so `game.at(ply)` is the position before it. */
  readonly ply: number;
  /** The best move found, which may be `move`. */
  readonly best: Move;
  /** The expected play, starting with `best`. */
  readonly bestLine: readonly Move[];
  /** The score that the move gave away, from 0 to 2,000. */
  readonly loss: number;
  readonly grade: Grade;
  /** Whether it was the only legal move. Its grade is then `best`. */
  readonly forced: boolean;
  /** The mover's prospects after the move, from 0 (lost) through 0.5 (level) to 1 (won). */
  readonly chances: number;
  /** From 0 to 100. A side's accuracy is the mean over its moves that were not forced. */
  readonly accuracy: number;
}

export interface ReviewProgress {
  /** The move that has just been judged. */
  readonly review: MoveReview;
  readonly done: number;
  readonly total: number;
}

/** The limits are for each move. */
export interface ReviewOptions extends Omit<SuggestOptions, "onProgress"> {
  /** The first ply to judge; 0 by default. `history.length - 1` judges only the last move. */
  from?: number;
  /** Called after each move. */
  onProgress?: (progress: ReviewProgress) => void;
}

/** A position with exactly one winning line. */
export interface Puzzle {
  /** The same for this position in every release. */
  readonly id: string;
  readonly variant: DraughtsVariant | JanggiVariant;
  /** The solver is to move. */
  readonly fen: string;
  readonly rules: Readonly<RuleOptions>;
  /** Move ids: the solver's moves, with the best replies between them. */
  readonly solution: readonly string[];
  readonly themes: readonly Theme[];
  /** From 1 to 10, estimated by the engine and not from players' results. */
  readonly estimatedDifficulty: number;
}
