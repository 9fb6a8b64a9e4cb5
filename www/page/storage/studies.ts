import type { VariantId } from "../../lib/index.ts";
import { database } from "./database.ts";
import { isObject } from "./local.ts";
import { newId } from "./saved-game.ts";

/** An analysis as the browser keeps it. Every later release must read this form. */
export interface SavedStudy {
  version: 1;
  id: string;
  /** A count of the writes, which detects another tab's. */
  revision: number;
  updated: number;
  variant: VariantId;
  title: string;
  /** The record, in our JSON. */
  record: string;
}

function isSavedStudy(value: unknown): value is SavedStudy {
  if (!isObject(value) || value.version !== 1 || !Number.isFinite(value.updated)) return false;
  return typeof value.record === "string" && typeof value.title === "string";
}

export async function listStudies(): Promise<SavedStudy[]> {
  const stored: unknown[] = await (await database()).getAll("studies");
  return stored.filter(isSavedStudy).sort((a, b) => b.updated - a.updated);
}

export async function getStudy(id: string): Promise<SavedStudy | undefined> {
  const stored: unknown = await (await database()).get("studies", id);
  return isSavedStudy(stored) ? stored : undefined;
}

/** Writes the next revision of `study`, or a copy if another tab wrote one first. */
export async function putStudy(study: SavedStudy): Promise<SavedStudy> {
  const { store, done } = (await database()).transaction("studies", "readwrite");
  const write = async () => {
    const stored: SavedStudy | undefined = await store.get(study.id);
    const id = stored && stored.revision !== study.revision ? newId() : study.id;
    const next = { ...study, id, revision: study.revision + 1 };
    await store.put(next);
    return next;
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

export async function deleteStudy(id: string): Promise<void> {
  await (await database()).delete("studies", id);
}
