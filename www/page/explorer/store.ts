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
  readonly buckets: readonly Int32Array[];
}

const database = connection("hansu-index", (created) => {
  for (const name of STORES) created.createObjectStore(name);
});

/** Their keys are `[set, part]`, `[set, part, page]` and `[set, bucket, part]`. */
const STORES = ["stamps", "games", "buckets"];

/** Summaries are stored in pages, so that a list of a few games need not read their whole parts. */
const PAGE_SIZE = 32;

/** An array sorts after any number. */
const startingWith = (...key: (string | number)[]) => IDBKeyRange.bound(key, [...key, []]);

export async function writePart(set: string, part: number, indexed: IndexedPart): Promise<void> {
  const writing = (await database()).transaction(STORES, "readwrite");
  const buckets = writing.objectStore("buckets");
  const games = writing.objectStore("games");
  const pages = Array.from({ length: Math.ceil(indexed.games.length / PAGE_SIZE) }, (_, page) =>
    indexed.games.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
  );
  await Promise.all([
    writing.objectStore("stamps").put({ part, stamp: indexed.stamp }, [set, part]),
    games.delete(startingWith(set, part)),
    ...pages.map((summaries, page) => games.put(summaries, [set, part, page])),
    ...indexed.buckets.map((words, bucket) => buckets.put({ part, words }, [set, bucket, part])),
    writing.done,
  ]);
}

export async function readStamps(set: string): Promise<Map<number, string>> {
  const stored = await (await database()).getAll("stamps", startingWith(set));
  return new Map(stored.map(({ part, stamp }) => [part, stamp]));
}

export async function readSummaries(set: string, part: number): Promise<GameSummary[]> {
  return (await (await database()).getAll("games", startingWith(set, part))).flat();
}

export async function readSomeSummaries(
  set: string,
  places: readonly { part: number; index: number }[],
): Promise<(GameSummary | undefined)[]> {
  const { store } = (await database()).transaction("games");
  const pages = new Map<string, Promise<GameSummary[] | undefined>>();
  const read = async ({ part, index }: (typeof places)[number]) => {
    const key = [set, part, Math.floor(index / PAGE_SIZE)];
    const page = pages.get(key.join()) ?? store.get(key);
    pages.set(key.join(), page);
    return (await page)?.[index % PAGE_SIZE];
  };
  return Promise.all(places.map(read));
}

/** One bucket of each part, in the parts' order. */
export async function readBuckets(
  set: string,
  bucket: number,
): Promise<{ part: number; words: Int32Array }[]> {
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
