/**
 * A review is a field of the stored game, analysis or game of a collection that it is about, so it
 * goes when that does. The tab also keeps its last one, which may be of a game that is not stored.
 */

import type { Grade, Mark, Proven, Theme } from "hansu";
import * as v from "valibot";
import { getCollected, isKept, updateCollected } from "./collections.ts";
import type { Source } from "./edits.ts";
import { getGame, updateGame } from "./games.ts";
import { libraryName, libraryObject } from "./schemas.ts";
import { getStudy, updateStudy } from "./studies.ts";

/** Move ids, with a space between them. */
const Line = v.pipe(v.string(), v.nonEmpty());

/** A `MoveReview`, without what follows from its lines. */
const StoredMove = v.object({
  line: Line,
  bestLine: Line,
  score: v.number(),
  bestScore: v.number(),
  mate: v.nullable(v.number()),
  proven: v.nullable(libraryName<Proven>()),
  depth: v.number(),
  loss: v.number(),
  grade: libraryName<Grade>(),
  forced: v.boolean(),
  chances: v.number(),
  bestChances: v.number(),
  accuracy: v.number(),
  themes: v.array(libraryName<Theme>()),
  message: v.string(),
  shapes: v.array(libraryObject<Mark>()),
});
export type StoredMove = v.InferOutput<typeof StoredMove>;

/** Every later release must read this form. */
export const StoredReview = v.object({
  version: v.literal(1),
  /** A digest of the game's start and moves. Once they change, the review no longer holds. */
  game: v.string(),
  /** The language of the messages. */
  lang: v.string(),
  /** From the first move on, as far as the review has come. */
  moves: v.array(StoredMove),
  /** Set once it has been written into the record. */
  isWritten: v.optional(v.boolean()),
});
export type StoredReview = v.InferOutput<typeof StoredReview>;

const LaterVersion = v.object({ version: v.pipe(v.number(), v.minValue(2)) });

export function reviewIn(entry: { review?: unknown } | undefined): StoredReview | undefined {
  return v.is(StoredReview, entry?.review) ? entry.review : undefined;
}

export async function getReview([kind, id = "", number]: Source): Promise<
  StoredReview | undefined
> {
  if (kind === "game") return reviewIn(await getGame(id));
  if (kind === "study") return reviewIn(await getStudy(id));
  return kind === "file" ? reviewIn(await getCollected(id, Number(number))) : undefined;
}

/** Changes no date and no revision. It does nothing for a game that is not stored. */
export async function storeReview(source: Source, review: StoredReview): Promise<void> {
  const [kind, id = "", number] = source;
  const withReview = <Entry extends { review?: unknown }>(stored: Entry | undefined) =>
    stored && !v.is(LaterVersion, stored.review) ? { ...stored, review } : undefined;
  if (kind === "game") await updateGame(id, withReview);
  if (kind === "study") await updateStudy(id, withReview);
  if (kind === "file" && isKept(id)) await updateCollected(id, Number(number), withReview);
}

/** A backup's review is taken where there is none. */
export async function restoreReview(source: Source, review: unknown): Promise<void> {
  if (v.is(StoredReview, review) && !(await getReview(source))) await storeReview(source, review);
}
