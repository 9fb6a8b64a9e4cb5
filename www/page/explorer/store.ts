/**
 * The index of every position in the main lines of the user's games. It has a database of its own,
 * and holds nothing that cannot be made again.
 *
 * A *set* is a collection, the played games or the analyses. It is indexed in *parts* of at most
 * 1,024 games, so that an edit costs only its part. A part's positions are dealt into buckets by their
 * hashes, and a look-up reads one bucket of each part.
 */

import type { GameRecord, Lang } from "hansu";
import { connection } from "../storage/connection.ts";
import type { Source } from "../storage/edits.ts";

/** What a list and a search need of a game. */
export interface GameSummary extends Pick<GameRecord, "variant" | "tags" | "result"> {
  readonly source: Source;
  readonly opening: Partial<Record<Lang, string>>;
  /** Set for a game with a friend that is not over, which opens with no engine. */
  readonly isWithFriend?: boolean | undefined;
}

export interface IndexedPart {
  /** Differs whenever the part's games do, or the form of the index. */
  readonly stamp: string;
  readonly games: readonly GameSummary[];
  readonly buckets: readonly Uint32Array[];
}

const database = connection("hansu-index", (created) => {
  for (const name of STORES) created.createObjectStore(name);
});

/** Their keys are `[set, part]`, but for the buckets' `[set, bucket, part]`. */
const STORES = ["stamps", "games", "buckets"];

/** An array sorts after any number. */
const startingWith = (...key: (string | number)[]) => IDBKeyRange.bound(key, [...key, []]);

export async function writePart(set: string, part: number, indexed: IndexedPart): Promise<void> {
  const writing = (await database()).transaction(STORES, "readwrite");
  const buckets = writing.objectStore("buckets");
  await Promise.all([
    writing.objectStore("stamps").put({ part, stamp: indexed.stamp }, [set, part]),
    writing.objectStore("games").put(indexed.games, [set, part]),
    ...indexed.buckets.map((words, bucket) => buckets.put({ part, words }, [set, bucket, part])),
    writing.done,
  ]);
}

export async function readStamps(set: string): Promise<Map<number, string>> {
  const stored = await (await database()).getAll("stamps", startingWith(set));
  return new Map(stored.map(({ part, stamp }) => [part, stamp]));
}

export async function readSummaries(set: string, part: number): Promise<GameSummary[]> {
  return (await (await database()).get("games", [set, part])) ?? [];
}

/** One bucket of each part, in the parts' order. */
export async function readBuckets(
  set: string,
  bucket: number,
): Promise<{ part: number; words: Uint32Array }[]> {
  return (await database()).getAll("buckets", startingWith(set, bucket));
}

/** Drops the index of every set but these. */
export async function keepOnlySets(sets: readonly string[]): Promise<void> {
  const open = await database();
  const keys = (await open.getAllKeys("stamps")) as [string, number][];
  for (const set of new Set(keys.map(([set]) => set))) {
    if (sets.includes(set)) continue;
    const writing = open.transaction(STORES, "readwrite");
    const deletions = STORES.map((name) => writing.objectStore(name).delete(startingWith(set)));
    await Promise.all([...deletions, writing.done]);
  }
}
