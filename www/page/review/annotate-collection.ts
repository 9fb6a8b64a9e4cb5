import { annotate, writeGames } from "hansu";
import { libraryLanguage } from "../i18n/texts.ts";
import { recordFromJson } from "../records/source.ts";
import {
  type CollectedGame,
  isKept,
  replaceHeld,
  updateCollected,
} from "../storage/collections.ts";
import { reviewIn } from "../storage/reviews.ts";
import { EFFORT } from "./review.ts";
import { fromStored, toStored } from "./stored-form.ts";

export function isAnnotated(stored: CollectedGame): boolean {
  return reviewIn(stored)?.isWritten === true;
}

/**
 * Reviews one game of a collection, and stores it with its notes. Returns false, and changes
 * nothing, if another tab has edited or removed it meanwhile.
 */
export async function annotateCollected(
  stored: CollectedGame,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<boolean> {
  const record = recordFromJson(stored.record);
  const game = record.game();
  game.lang = libraryLanguage();
  const known = fromStored(game, reviewIn(stored));
  const rest = await game.review({
    ...EFFORT,
    from: known.length,
    signal,
    onProgress: ({ done, total }) => onProgress(done / total),
  });
  const reviews = await annotate(record, { reviews: [...known, ...rest], lang: game.lang });
  const changes = {
    record: writeGames([record], "json"),
    revision: stored.revision + 1,
    updated: Date.now(),
    review: { ...toStored(game, reviews), isWritten: true },
  };
  if (!isKept(stored.collection)) {
    replaceHeld({ ...stored, ...changes });
    return true;
  }
  const written = await updateCollected(stored.collection, stored.number, (now) =>
    now?.revision === stored.revision ? { ...now, ...changes } : undefined,
  );
  return written !== undefined;
}
