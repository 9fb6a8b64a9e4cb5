/**
 * Opened files. They have a database of their own: an upgrade of `hansu` would stop a tab that
 * still runs an earlier release from saving its game.
 */

import type { VariantId } from "hansu";
import * as v from "valibot";
import { askToPersist, connection, update } from "./connection.ts";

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
  updated: v.number(),
  /** How many games could be read, and the first one's number. */
  size: v.number(),
  first: v.number(),
  variants: v.array(v.string()),
  /** One for each game that could not be read. */
  errors: v.array(Note),
  warnings: v.array(Note),
});
export type SavedCollection = v.InferOutput<typeof SavedCollection>;

/** One game of a collection. Every later release must read this form. */
export interface CollectedGame {
  version: 1;
  collection: string;
  /** Its place in the file, from 1. Games that could not be read have a number too. */
  number: number;
  /** A count of the edits, which detects another tab's. */
  revision: number;
  updated: number;
  /** Copies from the record, so that a list need not read every game. */
  variant: VariantId;
  tags: Record<string, string>;
  result: string;
  /** The record, in our JSON. */
  record: string;
}

export interface WholeCollection {
  readonly collection: SavedCollection;
  readonly games: readonly CollectedGame[];
  /** The file's bytes, kept where the reader had doubts, so that it can be read again. */
  readonly source?: Uint8Array<ArrayBuffer> | undefined;
}

const database = connection("hansu-collections", (created) => {
  created.createObjectStore("collections", { keyPath: "id" });
  created.createObjectStore("games", { keyPath: ["collection", "number"] });
  created.createObjectStore("sources");
});

const STORES = ["collections", "games", "sources"] as const;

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
  const stored: unknown[] = await (await database()).getAll("collections");
  return stored
    .filter((value) => v.is(SavedCollection, value))
    .sort((a, b) => b.updated - a.updated);
}

export async function getCollection(id: string): Promise<SavedCollection | undefined> {
  const found: unknown =
    unsaved.get(id)?.collection ?? (await (await database()).get("collections", id));
  return v.is(SavedCollection, found) ? found : undefined;
}

export async function getSource(id: string): Promise<WholeCollection["source"]> {
  return unsaved.has(id) ? unsaved.get(id)?.source : (await database()).get("sources", id);
}

/** In the order of the file. */
export async function listCollected(id: string): Promise<readonly CollectedGame[]> {
  return unsaved.get(id)?.games ?? (await database()).getAll("games", gamesOf(id));
}

export async function getCollected(id: string, number: number): Promise<CollectedGame | undefined> {
  const held = unsaved.get(id)?.games;
  return held
    ? held.find((game) => game.number === number)
    : (await database()).get("games", [id, number]);
}

export async function updateCollected(
  id: string,
  number: number,
  change: (stored: CollectedGame | undefined) => CollectedGame | undefined,
): Promise<CollectedGame | undefined> {
  return update(await database(), "games", [id, number], change);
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
