import type { VariantId } from "hansu";
import * as v from "valibot";
import { checkedStore, newestFirst } from "./connection.ts";
import { database } from "./database.ts";
import { libraryName, Time } from "./schemas.ts";

/** An analysis as the browser keeps it. Every later release must read this form. */
const SavedStudy = v.object({
  version: v.literal(1),
  id: v.string(),
  /** A count of the writes, which detects another tab's. */
  revision: v.number(),
  updated: Time,
  variant: libraryName<VariantId>(),
  title: v.string(),
  /** A `StoredReview`. It is checked when it is read, so that a damaged one costs only itself. */
  review: v.optional(v.unknown()),
  /** The record, in our JSON. */
  record: v.string(),
});
export type SavedStudy = v.InferOutput<typeof SavedStudy>;

const studies = checkedStore(database, "studies", SavedStudy);

export const getStudy = studies.get;
export const updateStudy = studies.update;

export async function listStudies(): Promise<SavedStudy[]> {
  return (await studies.list()).sort(newestFirst);
}

export async function deleteStudy(id: string): Promise<void> {
  await (await database()).delete("studies", id);
}
