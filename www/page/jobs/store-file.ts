import { type ReadOptions, readGames } from "hansu";
import { collectionOf } from "../records/collect.ts";
import {
  addCollection,
  appendCollected,
  type CollectedGame,
  type SavedCollection,
} from "../storage/collections.ts";
import { idFor } from "../storage/digest.ts";
import { GAMES_PER_REPORT, type Report } from "./progress.ts";

interface Input {
  readonly file: File;
  readonly options: ReadOptions;
  /** The collection to add the games to, in place of a new one. */
  readonly into?: string | undefined;
}

/** The id of the collection that a file makes when it is read so. */
export function idOfFile(bytes: Uint8Array, { variant, encoding }: ReadOptions): string {
  return idFor(bytes, variant ?? "", ...(encoding ? [encoding] : []));
}

/** Stores all the games of a file or none, and says what it held. */
export async function storeFile(
  { file, options, into }: Input,
  report: Report,
): Promise<{ collection: SavedCollection; isTargetGone?: boolean }> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const whole = collectionOf(idOfFile(bytes, options), file.name, readGames(bytes, options), bytes);
  const games = whole.games as CollectedGame[];
  for (const [done, game] of games.entries()) {
    if (done % GAMES_PER_REPORT === 0) await report({ done, total: games.length });
    // The copy has the record's text, so its far larger tree can be freed.
    games[done] = { ...game };
  }
  const { collection } = whole;
  if (games.length === 0) return { collection };
  if (into) return { collection, isTargetGone: !(await appendCollected(into, games)) };
  await addCollection(whole);
  return { collection };
}
