/** Brings a friend's link into the game that is saved here. */

import { createGame, preferredLevel } from "../play/start.ts";
import { findGame, forgetDeletion, writeDraft } from "../storage/drafts.ts";
import { listGames } from "../storage/games.ts";
import { newId, type SavedGame, stepsOf } from "../storage/saved-game.ts";
import { type Received, refusalOf } from "./link.ts";

/** If two tabs made different moves, the game has copies, and the link goes on from one of them. */
export async function findOurs(received: Received): Promise<SavedGame | undefined> {
  const stored = await listGames().catch(() => []);
  const copies = stored.filter(({ friend }) => friend?.id === received.id).map(({ id }) => id);
  const found = await Promise.all([...new Set([received.id, ...copies])].map(findGame));
  const games = found.filter((saved): saved is SavedGame => saved?.friend !== undefined);
  return games.find((saved) => !refusalOf(received, saved)) ?? games[0];
}

/** Whether a link that is not refused holds anything that `ours` lacks. */
export function hasNews({ game, offersDraw }: Received, ours: SavedGame): boolean {
  const isNewOffer = offersDraw && ours.friend?.drawOfferedAt !== ours.game.moves.length;
  return isNewOffer || stepsOf(game.toJSON()) > stepsOf(ours.game);
}

/** Makes the link's game this tab's own. The game's screen then stores it, as it does after a reload. */
export function take({ id, side, game, offersDraw }: Received, ours?: SavedGame): SavedGame {
  const before = ours ?? {
    ...createGame(game.at(0), { computer: [], level: preferredLevel(), sideByLink: side }),
    id,
  };
  const data = game.toJSON();
  const offer = offersDraw && { drawOfferedAt: data.moves.length };
  const saved: SavedGame = {
    ...before,
    game: data,
    outcome: game.outcome,
    friend: { version: 1, id, side, shared: stepsOf(data), ...offer },
    writer: newId(),
    revision: before.revision + 1,
    updated: Date.now(),
  };
  forgetDeletion(saved.id);
  writeDraft(saved);
  return saved;
}
