import type { VariantId } from "hansu";
import { update } from "./connection.ts";
import { database } from "./database.ts";
import { isObject } from "./local.ts";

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

export function isSavedStudy(value: unknown): value is SavedStudy {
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

export async function updateStudy(
  id: string,
  change: (stored: SavedStudy | undefined) => SavedStudy | undefined,
): Promise<SavedStudy | undefined> {
  return update(await database(), "studies", id, change);
}

export async function deleteStudy(id: string): Promise<void> {
  await (await database()).delete("studies", id);
}
