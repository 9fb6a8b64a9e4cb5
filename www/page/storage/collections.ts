/**
 * OpenedRecord files. They have a database of their own: an upgrade of `hansu` would stop a tab that
 * still runs an earlier release from saving its game.
 */

import type { VariantId } from "hansu";
import * as v from "valibot";
import { askToPersist, type Change, checkedStore, connection, newestFirst } from "./connection.ts";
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
  /** Copies from the record, so that a list need not read every game. */
  variant: libraryName<VariantId>(),
  tags: v.record(v.string(), v.string()),
  result: v.string(),
  /** The record, in our JSON. */
  record: v.string(),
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

export function holdCollection(whole: WholeCollection): void {
  unsaved.set(whole.collection.id, whole);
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
export async function listCollected(id: string): Promise<readonly CollectedGame[]> {
  return unsaved.get(id)?.games ?? storedGames.list(gamesOf(id));
}

export async function getCollected(id: string, number: number): Promise<CollectedGame | undefined> {
  const held = unsaved.get(id)?.games;
  return held ? held.find((game) => game.number === number) : storedGames.get([id, number]);
}

export async function updateCollected(
  id: string,
  number: number,
  change: Change<CollectedGame>,
): Promise<CollectedGame | undefined> {
  return storedGames.update([id, number], change);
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
