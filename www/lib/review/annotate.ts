import type { GameRecord } from "../game.ts";
import { checkedLangOf } from "../languages.ts";
import { lazy } from "../lazy.ts";
import type { AnnotateOptions, MoveReview } from "../types.ts";

const notes = lazy(() => import("./write-notes.ts"));

/**
 * Reviews the main line, and writes marks, reasons and better lines into the record. What is there
 * already stays. If it fails or is aborted, the record is as it was.
 */
export async function annotate(
  record: GameRecord,
  options: AnnotateOptions = {},
): Promise<MoveReview[]> {
  const lang = options?.lang === undefined ? (record?.lang ?? "en") : checkedLangOf(options);
  return (await notes(lang)).reviewAndWrite(record, lang, options);
}
