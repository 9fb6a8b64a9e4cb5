import { type IDBPDatabase, openDB } from "idb";
import { isSavedGame, type SavedGame } from "./saved-game.ts";

let opening: Promise<IDBPDatabase> | undefined;

/** Rejects where storage is forbidden; the next call tries again. */
export async function database(): Promise<IDBPDatabase> {
  opening ??= openDB("hansu", 1, {
    upgrade(created) {
      created.createObjectStore("games", { keyPath: "id" });
      created.createObjectStore("studies", { keyPath: "id" });
    },
    // A later release, in another tab, must not wait for this one.
    blocking() {
      void opening?.then((open) => open.close());
      opening = undefined;
    },
    terminated() {
      opening = undefined;
    },
  });
  try {
    return await opening;
  } catch (error) {
    opening = undefined;
    throw error;
  }
}

/** The games that this release can read, the last played first. Any others are left alone. */
export async function listGames(): Promise<SavedGame[]> {
  const stored: unknown[] = await (await database()).getAll("games");
  return stored.filter(isSavedGame).sort((a, b) => b.updated - a.updated);
}

export async function getGame(id: string): Promise<SavedGame | undefined> {
  const stored: unknown = await (await database()).get("games", id);
  return isSavedGame(stored) ? stored : undefined;
}

/** Writes `game`, unless `mayReplace` refuses what is stored under its id. Says which it was. */
export async function putGame(
  game: SavedGame,
  mayReplace: (stored: SavedGame) => boolean,
): Promise<boolean> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  const write = async () => {
    const stored: SavedGame | undefined = await store.get(game.id);
    if (stored && !mayReplace(stored)) return false;
    await store.put(game);
    return true;
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

export async function deleteGame(id: string): Promise<void> {
  await (await database()).delete("games", id);
}
