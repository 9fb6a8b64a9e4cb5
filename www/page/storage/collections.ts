/**
 * Opened files, and the collections that the user makes. They have a database of their own: an upgrade of `hansu` would stop a tab that
 * still runs an earlier release from saving its game.
 */

import type { VariantId } from "hansu";
import type { IDBPObjectStore } from "idb";
import * as v from "valibot";
import { askToPersist, type Change, checkedStore, connection, newestFirst } from "./connection.ts";
import { newId } from "./saved-game.ts";
import { libraryName, Time } from "./schemas.ts";

const Note = v.object({
  game: v.number(),
  line: v.number(),
  column: v.number(),
  message: v.string(),
});

/** A file as the browser keeps it. Every later release must read this form. */
export const SavedCollection = v.object({
  version: v.literal(1),
  id: v.string(),
  name: v.string(),
  /** When it was first opened. */
  updated: Time,
  /** How many games could be read, and the first one's number. */
  size: v.number(),
  first: v.number(),
  variants: v.array(libraryName<VariantId>()),
  /** One for each game that could not be read. */
  errors: v.array(Note),
  warnings: v.array(Note),
  /** Set if the file is not Unicode, so that it may have been read in the wrong encoding. */
  hasCodePage: v.optional(v.boolean()),
  /** When the user last named it. */
  named: v.optional(Time),
  /** The highest number given to a game, once games have been added or removed. */
  last: v.optional(v.number()),
  /** For each part in which a game has changed, an id that is new with every change. */
  changes: v.optional(v.record(v.string(), v.string())),
});
export type SavedCollection = v.InferOutput<typeof SavedCollection>;

/** One game of a collection. Every later release must read this form. */
const CollectedGame = v.object({
  version: v.literal(1),
  collection: v.string(),
  /** Its place in the file, from 1. Games that could not be read have a number too. */
  number: v.number(),
  /** A count of the edits, which detects another tab's. */
  revision: v.number(),
  updated: Time,
  /** A `StoredReview`. It is checked when it is read, so that a damaged one costs only itself. */
  review: v.optional(v.unknown()),
  /** Copies from the record, so that a list need not read every game. */
  variant: libraryName<VariantId>(),
  tags: v.record(v.string(), v.string()),
  result: v.string(),
  /** The record, in our JSON. */
  record: v.string(),
  /** For a game that was added later, its id. On another device it may have another number. */
  added: v.optional(v.string()),
});
export type CollectedGame = v.InferOutput<typeof CollectedGame>;

export interface WholeCollection {
  readonly collection: SavedCollection;
  readonly games: readonly CollectedGame[];
  /** The file's bytes, kept where the reader had doubts or a code page, so that it can be read again. */
  readonly source?: Uint8Array<ArrayBuffer> | undefined;
}

const database = connection("hansu-collections", (created) => {
  created.createObjectStore("collections", { keyPath: "id" });
  created.createObjectStore("games", { keyPath: ["collection", "number"] });
  created.createObjectStore("sources");
});

const STORES = ["collections", "games", "sources"] as const;
const storedCollections = checkedStore(database, "collections", SavedCollection);
const storedGames = checkedStore(database, "games", CollectedGame);
const storedSources = checkedStore(database, "sources", v.instance(Uint8Array<ArrayBuffer>));

/** Those that the user chose not to keep, or that the browser would not. They last until the page closes. */
const unsaved = new Map<string, WholeCollection>();

const gamesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** A large collection is read and indexed in parts of this many numbers. */
export const PART_SIZE = 1000;

export function partOf(number: number): number {
  return Math.floor(number / PART_SIZE);
}

export function lastNumberOf({ last, size, errors }: SavedCollection): number {
  return last ?? size + errors.length;
}

export function holdCollection(whole: WholeCollection): void {
  unsaved.set(whole.collection.id, whole);
}

/** Changes one game of a collection that is only held. */
export function replaceHeld(changed: CollectedGame): void {
  const whole = unsaved.get(changed.collection);
  const games = whole?.games.map((game) => (game.number === changed.number ? changed : game));
  if (whole && games) holdCollection({ ...whole, games });
}

export function isKept(id: string): boolean {
  return !unsaved.has(id);
}

/** Stores all of it or nothing. A collection that is stored already stays as it is. */
export async function addCollection({ collection, games, source }: WholeCollection): Promise<void> {
  const writing = (await database()).transaction(STORES, "readwrite");
  const write = async () => {
    if (await writing.objectStore("collections").count(collection.id)) return;
    const gameStore = writing.objectStore("games");
    await Promise.all([
      ...games.map((game) => gameStore.put(game)),
      source && writing.objectStore("sources").put(source, collection.id),
      writing.objectStore("collections").put(collection),
    ]);
  };
  await Promise.all([write(), writing.done]);
  unsaved.delete(collection.id);
  askToPersist();
}

/** The newest first. */
export async function listCollections(): Promise<SavedCollection[]> {
  return (await storedCollections.list()).sort(newestFirst);
}

export async function getCollection(id: string): Promise<SavedCollection | undefined> {
  return unsaved.get(id)?.collection ?? storedCollections.get(id);
}

export async function getSource(id: string): Promise<WholeCollection["source"]> {
  return unsaved.has(id) ? unsaved.get(id)?.source : storedSources.get(id);
}

/** In the order of the file. */
export async function listCollected(id: string, most?: number): Promise<readonly CollectedGame[]> {
  return unsaved.get(id)?.games.slice(0, most) ?? storedGames.list(gamesOf(id), most);
}

export async function listPart(id: string, part: number): Promise<readonly CollectedGame[]> {
  const held = unsaved.get(id)?.games.filter(({ number }) => partOf(number) === part);
  const first = part * PART_SIZE;
  return held ?? storedGames.list(IDBKeyRange.bound([id, first], [id, first + PART_SIZE - 1]));
}

export async function getCollected(id: string, number: number): Promise<CollectedGame | undefined> {
  const held = unsaved.get(id)?.games;
  return held ? held.find((game) => game.number === number) : storedGames.get([id, number]);
}

type GameStore = IDBPObjectStore<unknown, string[], "games", "readwrite">;

/**
 * Changes a collection and its games together. `change` gives the collection's new fields and the
 * numbers of the games that it wrote or deleted. It is not called if the collection is gone.
 */
async function changeGames(
  id: string,
  change: (
    collection: SavedCollection,
    games: GameStore,
  ) => Promise<{ fields?: Partial<SavedCollection>; numbers: number[] }>,
): Promise<boolean> {
  const writing = (await database()).transaction(["collections", "games"], "readwrite");
  const write = async () => {
    const stored: unknown = await writing.objectStore("collections").get(id);
    if (!v.is(SavedCollection, stored)) return false;
    const { fields, numbers } = await change(stored, writing.objectStore("games"));
    const changes = { ...stored.changes };
    for (const part of new Set(numbers.map(partOf))) changes[part] = newId();
    await writing.objectStore("collections").put({ ...stored, ...fields, changes });
    return true;
  };
  const [isWritten] = await Promise.all([write(), writing.done]);
  return isWritten;
}

/** As a checked store's `update`. */
export async function updateCollected(
  id: string,
  number: number,
  change: Change<CollectedGame>,
): Promise<CollectedGame | undefined> {
  let next: CollectedGame | undefined;
  await changeGames(id, async (_, games) => {
    const stored: unknown = await games.get([id, number]);
    next = stored === undefined || v.is(CollectedGame, stored) ? change(stored) : undefined;
    if (next) await games.put(next);
    return { numbers: next ? [number] : [] };
  });
  return next;
}

/** Adds all of the games at the end, with new numbers, or none. False if the collection is gone. */
export function appendCollected(id: string, added: readonly CollectedGame[]): Promise<boolean> {
  return changeGames(id, async (collection, games) => {
    const last = lastNumberOf(collection);
    const placed = added.map((game, index) => ({
      ...game,
      collection: id,
      number: last + 1 + index,
      revision: Math.max(game.revision, 1),
      added: game.added ?? newId(),
    }));
    await Promise.all(placed.map((game) => games.put(game)));
    const fields = {
      size: collection.size + added.length,
      first: collection.size > 0 ? collection.first : last + 1,
      last: last + added.length,
      variants: [...new Set([...collection.variants, ...added.map(({ variant }) => variant)])],
    };
    return { fields, numbers: placed.map(({ number }) => number) };
  });
}

/** The other games keep their numbers, and so their addresses. */
export async function removeCollected(id: string, number: number): Promise<void> {
  await changeGames(id, async (collection, games) => {
    await games.delete([id, number]);
    const size = await games.count(gamesOf(id));
    const firstKey = (await games.getKey(gamesOf(id))) as [string, number] | undefined;
    const fields = { size, first: firstKey?.[1] ?? 1, last: lastNumberOf(collection) };
    return { fields, numbers: [number] };
  });
}

export async function createCollection(name: string): Promise<SavedCollection> {
  const empty = { size: 0, first: 1, variants: [], errors: [], warnings: [] };
  const collection = { version: 1 as const, id: newId(), name, updated: Date.now(), ...empty };
  await addCollection({ collection, games: [] });
  return collection;
}

/** A name that was given later than `named` stays. */
export async function nameCollection(id: string, name: string, named = Date.now()): Promise<void> {
  await storedCollections.update(id, (stored) =>
    stored && named >= (stored.named ?? 0) ? { ...stored, name, named } : undefined,
  );
}

export async function deleteCollection(id: string): Promise<void> {
  if (unsaved.delete(id)) return;
  const writing = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    writing.objectStore("collections").delete(id),
    writing.objectStore("games").delete(gamesOf(id)),
    writing.objectStore("sources").delete(id),
    writing.done,
  ]);
}
