import { checkedStore, newestFirst } from "./connection.ts";
import { database } from "./database.ts";
import { SavedGame } from "./saved-game.ts";

const games = checkedStore(database, "games", SavedGame);

export const getGame = games.get;
export const updateGame = games.update;

/** The last played first. */
export async function listGames(): Promise<SavedGame[]> {
  return (await games.list()).sort(newestFirst);
}
