import type { GameData, Outcome, Side } from "hansu";
import type { ClockData } from "../play/clock.ts";
import { isObject } from "./local.ts";

/** A game as the browser keeps it. Every later release must read this form. */
export interface SavedGame {
  version: 1;
  id: string;
  /** The page that wrote it last, and a count of the writes: together they detect another tab. */
  writer: string;
  revision: number;
  /** Milliseconds since 1970. */
  started: number;
  /** When the last move was made or taken back, or the game ended. */
  updated: number;
  game: GameData;
  /** A copy of the game's outcome, so that a list need not replay every game. */
  outcome: Outcome | null;
  /** The sides that the computer plays. */
  computer: Side[];
  level: number;
  /** How many of the first moves the ballot drew. */
  opening: number;
  /** The side at the bottom of the screen. */
  orientation: Side;
  clock: ClockData | null;
  /** The number of moves played, while the coach has yet to pass the last or the player to answer its warning. */
  coachedPly?: number | undefined;
}

/** Whether this release can list `value`. Opening the game checks its moves. */
export function isSavedGame(value: unknown): value is SavedGame {
  return (
    isObject(value) &&
    value.version === 1 &&
    typeof value.id === "string" &&
    Number.isFinite(value.started) &&
    Number.isFinite(value.updated) &&
    Array.isArray(value.computer) &&
    isObject(value.game) &&
    Array.isArray(value.game.moves)
  );
}

/** Whether `later` has all the moves of `earlier`, and perhaps more. */
export function continues(later: GameData, earlier: GameData): boolean {
  return later.fen === earlier.fen && earlier.moves.every((id, ply) => id === later.moves[ply]);
}

/** Whether two saves hold the same play, however they show it. */
export function isSamePlay(one: SavedGame, other: SavedGame): boolean {
  const play = ({ game, outcome }: SavedGame) =>
    JSON.stringify([game.fen, game.moves, game.ending, !outcome]);
  return play(one) === play(other);
}

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
