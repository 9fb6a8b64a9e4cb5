/** Between the library's reviews and the short form in which they are stored. */

import type { Game, Move, MoveReview } from "hansu";
import { idFor } from "../storage/digest.ts";
import type { StoredMove, StoredReview } from "../storage/reviews.ts";

const STORED_PLIES = 8;

export function digestOf(game: Game): string {
  const { variant, rules, fen, moves } = game.toJSON();
  const options = Object.entries(rules).sort();
  return idFor(JSON.stringify([variant, options, fen, moves]));
}

export function toStored(game: Game, reviews: readonly MoveReview[]): StoredReview {
  const ids = (line: readonly Move[]) =>
    line
      .slice(0, STORED_PLIES)
      .map(({ id }) => id)
      .join(" ");
  const moves = reviews.map(({ ply, move, best, line, bestLine, themes, shapes, ...rest }) => ({
    ...rest,
    line: ids(line),
    bestLine: ids(bestLine),
    themes: [...themes],
    shapes: [...shapes],
  }));
  return { version: 1, game: digestOf(game), lang: game.lang, moves };
}

/** The reviews that are stored for this very game, in its language. Damaged ones count as none. */
export function fromStored(game: Game, stored: StoredReview | undefined): MoveReview[] {
  if (stored?.game !== digestOf(game) || stored.lang !== game.lang) return [];
  const reviews = stored.moves.flatMap((move, ply) => moveFromStored(game, move, ply) ?? []);
  return reviews.length === stored.moves.length ? reviews : [];
}

export function moveFromStored(
  game: Game,
  stored: StoredMove,
  ply: number,
): MoveReview | undefined {
  const played = (ids: string) => {
    const position = game.at(ply);
    return ids.split(" ").flatMap((id) => (position.outcome ? [] : position.play(id)));
  };
  try {
    const [line, bestLine] = [played(stored.line), played(stored.bestLine)];
    const [move, best] = [line[0], bestLine[0]];
    const fits = move && best && move.id === game.history[ply]?.id;
    return fits ? { ...stored, ply, move, best, line, bestLine } : undefined;
  } catch {
    return undefined;
  }
}
