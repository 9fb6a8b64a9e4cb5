/** The player's own mistakes, from the reviews that are stored with the games played here. */

import { Game, type MoveReview, type VariantId } from "hansu";
import { isMistake } from "../../review/review.ts";
import { digestOf, moveFromStored } from "../../review/stored-form.ts";
import { listGames } from "../../storage/games.ts";
import { reviewIn } from "../../storage/reviews.ts";
import type { SavedGame } from "../../storage/saved-game.ts";

export interface OwnMistake {
  /** The game's id, and the ply. */
  readonly id: string;
  readonly game: Game;
  readonly review: MoveReview;
}

/** The latest game first. Where storage is forbidden there are none. */
export async function findMistakes(variant: VariantId): Promise<OwnMistake[]> {
  const games = await listGames().catch(() => []);
  return games.filter(({ game }) => game.variant === variant).flatMap(mistakesIn);
}

function mistakesIn(saved: SavedGame): OwnMistake[] {
  const stored = reviewIn(saved);
  const game = stored && playable(saved);
  if (!game || stored.game !== digestOf(game)) return [];
  return stored.moves.flatMap((move, ply) => {
    const review = isMistake(move) && moveFromStored(game, move, ply);
    if (!review) return [];
    const { side } = review.move;
    const isOwn = saved.friend ? side === saved.friend.side : !saved.computer.includes(side);
    return isOwn ? { id: `${saved.id}-${ply}`, game, review } : [];
  });
}

function playable({ game }: SavedGame): Game | undefined {
  try {
    return Game.fromJSON(game);
  } catch {
    return undefined;
  }
}
