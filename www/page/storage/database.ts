import { connection, update } from "./connection.ts";
import { isSavedGame, type SavedGame } from "./saved-game.ts";

export const database = connection("hansu", (created) => {
  created.createObjectStore("games", { keyPath: "id" });
  created.createObjectStore("studies", { keyPath: "id" });
});

/** The games that this release can read, the last played first. Any others are left alone. */
export async function listGames(): Promise<SavedGame[]> {
  const stored: unknown[] = await (await database()).getAll("games");
  return stored.filter(isSavedGame).sort((a, b) => b.updated - a.updated);
}

export async function getGame(id: string): Promise<SavedGame | undefined> {
  const stored: unknown = await (await database()).get("games", id);
  return isSavedGame(stored) ? stored : undefined;
}

export async function updateGame(
  id: string,
  change: (stored: SavedGame | undefined) => SavedGame | undefined,
): Promise<SavedGame | undefined> {
  return update(await database(), "games", id, change);
}
