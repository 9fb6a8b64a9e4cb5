import { annotate } from "hansu";
import { libraryLanguage } from "../i18n/texts.ts";
import { openSource } from "../records/source.ts";
import type { Source } from "../storage/edits.ts";
import { storeReview } from "../storage/reviews.ts";
import { StudySaver } from "../study/saver.ts";
import type { Review } from "./review.ts";
import { toStored } from "./stored-form.ts";

/**
 * Writes a finished review into its record, and saves that as Analysis saves an edit: a played or
 * linked game becomes a new analysis. Returns where the record now is.
 */
export async function writeReview({ source, game, moves }: Review): Promise<Source> {
  const { record, revision = 0 } = await openSource(source);
  await annotate(record, { reviews: moves, lang: libraryLanguage() });
  const saver = new StudySaver(record, source, revision);
  saver.save();
  await saver.saved;
  // The saver has already told the user if storage fails.
  await storeReview(saver.source, { ...toStored(game, moves), isWritten: true }).catch(() => {});
  return saver.source;
}
