import { checkedStore, connection, newestFirst } from "./connection.ts";
import { SavedGame } from "./saved-game.ts";

export const database = connection("hansu", (created) => {
  created.createObjectStore("games", { keyPath: "id" });
  created.createObjectStore("studies", { keyPath: "id" });
});

const games = checkedStore(database, "games", SavedGame);

export const getGame = games.get;
export const updateGame = games.update;

/** The last played first. */
export async function listGames(): Promise<SavedGame[]> {
  return (await games.list()).sort(newestFirst);
}
