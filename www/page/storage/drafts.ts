/**
 * This tab's own game of each variant. It is written at once, where the database takes a moment,
 * so a reload just after a move loses nothing, and each tab comes back to its own game.
 */

import { type VariantId, variants } from "hansu";
import { database } from "./database.ts";
import { getGame, listGames } from "./games.ts";
import { readLocal, readTexts, writeLocal } from "./local.ts";
import { SavedGame } from "./saved-game.ts";

/** Far more games than can be deleted while another tab stays open on one of them. */
const DELETIONS_KEPT = 200;

function readDraft(variant: VariantId): SavedGame | undefined {
  const draft = readLocal(`draft.${variant}`, SavedGame, "sessionStorage");
  return draft && !readTexts("deleted").includes(draft.id) ? draft : undefined;
}

export function writeDraft(saved: SavedGame): void {
  writeLocal(`draft.${saved.game.variant}`, saved, "sessionStorage");
}

/** Other tabs' drafts cannot be reached from here, so they are told by a list of the deleted ids. */
export async function deleteGame(id: string): Promise<void> {
  await (await database()).delete("games", id);
  writeLocal("deleted", [...readTexts("deleted"), id].slice(-DELETIONS_KEPT));
}

/** A move in a deleted game, or a backup that holds it, brings it back. */
export function forgetDeletion(id: string): void {
  const deleted = readTexts("deleted");
  if (deleted.includes(id))
    writeLocal(
      "deleted",
      deleted.filter((other) => other !== id),
    );
}

/** The newest form of a game: this tab's draft, or what is stored. */
export async function findGame(id: string): Promise<SavedGame | undefined> {
  const draft = variants.map((variant) => readDraft(variant.id)).find((game) => game?.id === id);
  const stored = await getGame(id).catch(() => undefined);
  if (!draft || draft.revision < (stored?.revision ?? 0)) return stored;
  // Tags are edited in the database alone.
  return stored?.tags ? { ...draft, tags: stored.tags } : draft;
}

/** The game to resume: this tab's own, else the one played last. */
export async function findUnfinished(variant: VariantId): Promise<SavedGame | undefined> {
  const draft = readDraft(variant);
  const own = draft && (await findGame(draft.id));
  if (own && !own.outcome) return own;
  const games = await listGames().catch(() => []);
  return games.find(({ id, game, outcome }) => {
    return game.variant === variant && !outcome && id !== own?.id;
  });
}
