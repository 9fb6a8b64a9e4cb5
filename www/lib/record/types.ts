import type { GameRecord } from "../game.ts";
import type { ErrorCode, LanguageTag, RuleOptions, VariantId } from "../types.ts";

/** PDN holds draughts, GIB Janggi and Eopgi, PGN Janggi, and JSON every variant. */
export type RecordFormat = "pdn" | "gib" | "pgn" | "json";

/** Something to know about a file. Games, lines and columns are counted from 1. */
export interface RecordProblem {
  /** The game's place in the file, lost games included. */
  readonly game: number;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface Reading {
  games: GameRecord[];
  /** One for each game that could not be read. */
  errors: (RecordProblem & { readonly code: ErrorCode })[];
  /** What the reader had to assume. */
  warnings: RecordProblem[];
}

export interface ReadOptions {
  /** The variant of the games whose tags name none. */
  variant?: VariantId | undefined;
  /** For bytes, a WHATWG label such as `windows-1254`, in place of detection. */
  encoding?: string | undefined;
  /** The start of the games that give none. */
  fen?: string | undefined;
  /** The rule options of the games that give none. */
  rules?: RuleOptions | undefined;
  /** The language of messages. */
  lang?: LanguageTag | undefined;
}

export interface WriteOptions {
  /** Writes Russian captures with `x`, which most programs need, and not the standard's `:`. */
  captures?: "x" | undefined;
  /** Asks for bytes. Old Korean programs need `cp949`. */
  encoding?: "cp949" | "utf-8" | undefined;
  /** The language of messages. */
  lang?: LanguageTag | undefined;
}
