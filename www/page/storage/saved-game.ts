import type { GameData, OutcomeReason, RuleOptions, Side, VariantId } from "hansu";
import * as v from "valibot";
import { libraryName, libraryObject, Time } from "./schemas.ts";

const SideName = libraryName<Side>();

/** Opening the game checks its rules, its position and its moves. */
const StoredGame = v.object({
  version: v.literal(1),
  variant: libraryName<VariantId>(),
  rules: libraryObject<RuleOptions>(),
  fen: v.string(),
  moves: v.array(v.string()),
  ending: v.optional(libraryObject<NonNullable<GameData["ending"]>>()),
});

const Outcome = v.object({
  winner: v.nullable(SideName),
  winners: v.pipe(v.array(SideName), v.readonly()),
  reason: libraryName<OutcomeReason>(),
  byPoints: v.boolean(),
});

/** All times are in milliseconds. */
const TimeControl = v.object({
  main: v.number(),
  increment: v.number(),
  /** Byo-yomi: after the main time, a period is used up only by a move that outlasts it. */
  periods: v.number(),
  period: v.number(),
});
export type TimeControl = v.InferOutput<typeof TimeControl>;

const ClockData = v.object({
  control: TimeControl,
  /** The main time and the unused periods, added up, of each side that has started its clock. */
  left: v.record(SideName, v.number()),
});
export type ClockData = v.InferOutput<typeof ClockData>;

/** What a game needs whose moves go to and from a friend in links. */
const Friend = v.object({
  version: v.literal(1),
  /** The game's id on both devices. */
  id: v.string(),
  /** The side that is played on this device. */
  side: SideName,
  /** How many steps have been sent or received, and so cannot be taken back. -1 before any link. */
  shared: v.number(),
  /** The number of moves played when a draw was last offered, by the side that had just moved. */
  drawOfferedAt: v.optional(v.number()),
});
export type Friend = v.InferOutput<typeof Friend>;

/** A game as the browser keeps it. Every later release must read this form. */
export const SavedGame = v.object({
  version: v.literal(1),
  id: v.string(),
  /** The page that wrote it last, and a count of the writes: together they detect another tab. */
  writer: v.string(),
  revision: v.number(),
  started: Time,
  /** When the last move was made or taken back, or the game ended. */
  updated: Time,
  game: StoredGame,
  /** A copy of the game's outcome, so that a list need not replay every game. */
  outcome: v.nullable(Outcome),
  /** The sides that the computer plays. */
  computer: v.array(SideName),
  level: v.number(),
  /** How many of the first moves the ballot drew. */
  opening: v.number(),
  /** The side at the bottom of the screen. */
  orientation: SideName,
  clock: v.nullable(ClockData),
  /** A `StoredReview`. It is checked when it is read, so that a damaged one costs only itself. */
  review: v.optional(v.unknown()),
  /** The number of moves played, while the coach has yet to pass the last or the player to answer its warning. */
  coachedPly: v.optional(v.number()),
  friend: v.optional(Friend),
  /** All of its tags, once the user has edited any, and when that was. */
  tags: v.optional(v.object({ values: v.record(v.string(), v.string()), edited: Time })),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

/** Whether `later` has all the moves of `earlier`, and perhaps more. */
export function continues(later: GameData, earlier: GameData): boolean {
  return later.fen === earlier.fen && earlier.moves.every((id, ply) => id === later.moves[ply]);
}

/** A game's moves, and its declared ending as one more. */
export function stepsOf({ moves, ending }: GameData): number {
  return moves.length + (ending ? 1 : 0);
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
