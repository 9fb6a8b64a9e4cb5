/** The tab keeps its last review, so that a reload, or leaving for a lesson and returning, is free. */
import type { Game, Grade, Mark, Move, MoveReview, Proven, Theme } from "hansu";
import * as v from "valibot";
import { readLocal, writeLocal } from "../storage/local.ts";
import { libraryName, libraryObject } from "../storage/schemas.ts";

const StoredMove = libraryObject<Move>();

const KeptReview = v.object({
  /** The game as JSON, with its language. */
  game: v.string(),
  moves: v.array(
    v.object({
      ply: v.number(),
      move: StoredMove,
      line: v.array(StoredMove),
      best: StoredMove,
      bestLine: v.array(StoredMove),
      score: v.number(),
      mate: v.nullable(v.number()),
      proven: v.nullish(libraryName<Proven>(), null),
      loss: v.number(),
      grade: libraryName<Grade>(),
      forced: v.boolean(),
      chances: v.number(),
      accuracy: v.number(),
      themes: v.array(libraryName<Theme>()),
      message: v.string(),
      shapes: v.array(libraryObject<Mark>()),
    }),
  ),
});

export function keptReviewOf(game: Game): MoveReview[] {
  const kept = readLocal("review", KeptReview, "sessionStorage");
  return kept?.game === JSON.stringify(game) ? kept.moves : [];
}

export function keepReview(game: Game, moves: readonly MoveReview[]): void {
  writeLocal("review", { game: JSON.stringify(game), moves }, "sessionStorage");
}
