/**
 * This tab's own game of each variant. It is written at once, where the database takes a moment,
 * so a reload just after a move loses nothing, and each tab comes back to its own game.
 */
import type { VariantId } from "../../lib/index.ts";
import { getGame, listGames } from "./database.ts";
import { readLocal, writeLocal } from "./local.ts";
import { isSavedGame, type SavedGame } from "./saved-game.ts";

export function readDraft(variant: VariantId): SavedGame | undefined {
  const draft = readLocal(`draft.${variant}`, "sessionStorage");
  return isSavedGame(draft) ? draft : undefined;
}

export function writeDraft(saved: SavedGame): void {
  writeLocal(`draft.${saved.game.variant}`, saved, "sessionStorage");
}

export function dropDraft(saved: SavedGame): void {
  if (readDraft(saved.game.variant)?.id !== saved.id) return;
  writeLocal(`draft.${saved.game.variant}`, undefined, "sessionStorage");
}

/** The game to resume: this tab's own, else the one played last. */
export async function findUnfinished(variant: VariantId): Promise<SavedGame | undefined> {
  const draft = readDraft(variant);
  const stored = draft && (await getGame(draft.id).catch(() => undefined));
  const own = stored && stored.revision > draft.revision ? stored : draft;
  if (own && !own.outcome) return own;
  const games = await listGames().catch(() => []);
  return games.find(({ id, game, outcome }) => {
    return game.variant === variant && !outcome && id !== own?.id;
  });
}
