/** The sets of games that can be explored and searched, and keeping their indexes up to date. */

import { signal } from "@preact/signals";
import type { VariantId } from "hansu";
import * as v from "valibot";
import { texts } from "../i18n/texts.ts";
import type { Progress } from "../jobs/progress.ts";
import { FEW_GAMES, runJob } from "../jobs/run.ts";
import { findVariant, variantName } from "../names.ts";
import { tagsOf } from "../records/record-of.ts";
import {
  getCollection,
  lastNumberOf,
  listCollections,
  PART_SIZE,
  partOf,
  type SavedCollection,
} from "../storage/collections.ts";
import { idFor } from "../storage/digest.ts";
import { listGames } from "../storage/games.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { listStudies } from "../storage/studies.ts";
import { indexForm } from "./entry.ts";
import type { PartToIndex, PlayedGame } from "./indexer.ts";
import { keepOnlySets, readStamps } from "./store.ts";

const t = texts("explorer");

/** A collection's set has the collection's id. */
export const PLAYED = "played";
export const ANALYSES = "analyses";

export interface GameSet {
  readonly id: string;
  readonly name: () => string;
}

/** A set whose index is up to date. */
export interface IndexedSet {
  readonly id: string;
  /** Of each part, in order. */
  readonly stamps: readonly string[];
}

/** The progress of each set that is taking a while. */
export const indexing = signal<Readonly<Record<string, Progress | undefined>>>({});

const updates = new Map<string, Promise<IndexedSet>>();

export function collectionName({ name, variants }: SavedCollection): string {
  return name || variants.map(variantName).join(", ") || t("explorer-unnamed");
}

/** The set that was last explored in a variant. */
export function chosenSet(variant: VariantId): string | undefined {
  return readLocal(`explorer.${variant}`, v.string());
}

export function chooseSet(variant: VariantId, id: string): void {
  writeLocal(`explorer.${variant}`, id);
}

/** Also frees the index of any collection that has been deleted. */
export async function listSets(): Promise<GameSet[]> {
  const collections = await listCollections();
  const sets = [
    { id: PLAYED, name: () => t("explorer-played") },
    { id: ANALYSES, name: () => t("explorer-analyses") },
    ...collections.map((one) => ({ id: one.id, name: () => collectionName(one) })),
  ];
  keepOnlySets(sets.map(({ id }) => id)).catch(() => {});
  return sets;
}

/** Indexes what has changed, after any update of this set that is under way. */
export function updateIndex(id: string): Promise<IndexedSet> {
  const start = () => update(id);
  const updating = updates.get(id)?.then(start, start) ?? start();
  updates.set(id, updating);
  return updating;
}

async function update(id: string): Promise<IndexedSet> {
  const [parts, stored] = await Promise.all([partsOf(id), readStamps(id)]);
  // The parts that deleted games have left over are emptied.
  while (stored.has(parts.length)) {
    parts.push({ part: parts.length, stamp: "", size: 0, records: [] });
  }
  const stale = parts.filter(({ part, stamp }) => stored.get(part) !== stamp);
  const total = stale.reduce((sum, { size }) => sum + size, 0);
  const isSmall = total <= FEW_GAMES;
  const onProgress = (progress?: Progress) => {
    if (!isSmall) indexing.value = { ...indexing.peek(), [id]: progress };
  };
  try {
    onProgress({ done: 0, total });
    await runJob("indexParts", { set: id, parts: stale }, { isSmall, onProgress });
  } finally {
    onProgress(undefined);
  }
  return { id, stamps: parts.map(({ stamp }) => stamp) };
}

async function partsOf(id: string): Promise<PartToIndex[]> {
  if (id === PLAYED) return ownParts(await playedGames(), (played) => ({ played }));
  if (id === ANALYSES) {
    const studies = (await listStudies()).reverse();
    const all = studies.map(({ id, record }) => ({ source: ["study", id], record }));
    return ownParts(all, (records) => ({ records }));
  }
  const collection = await getCollection(id);
  if (!collection) return [];
  const last = lastNumberOf(collection);
  return Array.from({ length: partOf(last) + 1 }, (_, part) => ({
    part,
    stamp: `${indexForm()} ${collection.updated} ${collection.changes?.[part] ?? ""}`,
    // Numbers start at 1.
    size: Math.min((part + 1) * PART_SIZE, last + 1) - Math.max(part * PART_SIZE, 1),
  }));
}

/** The oldest first, so that a new game changes only the last part. */
async function playedGames(): Promise<PlayedGame[]> {
  const games = (await listGames()).filter(({ game }) => findVariant(game.variant));
  return games
    .sort((one, other) => one.started - other.started)
    .map((saved) => ({
      source: ["game", saved.id],
      game: saved.game,
      tags: tagsOf(saved),
      isWithFriend: saved.friend && !saved.outcome,
    }));
}

/** Their stamps follow from their contents, so a change is seen whichever release made it. */
function ownParts<T>(all: T[], field: (games: T[]) => Partial<PartToIndex>): PartToIndex[] {
  return Array.from({ length: Math.ceil(all.length / FEW_GAMES) }, (_, part) => {
    const games = all.slice(part * FEW_GAMES, (part + 1) * FEW_GAMES);
    const stamp = `${indexForm()} ${idFor(JSON.stringify(games))}`;
    return { part, stamp, size: games.length, ...field(games) };
  });
}
