/** The parts of a record that users edit, checked on the way out and on the way in. */

import { failure, type HansuError } from "../error.ts";
import type { GameRecord } from "../game.ts";
import { copyOf, isEnding } from "../game-data.ts";
import { message } from "../messages.ts";
import { isPlainObject, textArgument } from "../plain-data.ts";
import type { RecordNode } from "../record-node.ts";
import { resultOf } from "../result.ts";
import type { Ending } from "../state.ts";
import type { Lang } from "../types.ts";
import type { Grower } from "./steps.ts";

export interface Notes {
  comment?: string;
  marks?: string[];
  seconds?: number;
}

export interface Summary {
  tags?: Record<string, string>;
  result?: string;
  ending?: Ending;
}

export function damaged(field: string, lang: Lang): HansuError {
  return failure("bad-record", lang, message("record-damaged", { field }));
}

/** Those that are set, or nothing if none is. */
export function notesOf(source: object, lang: Lang): Notes | undefined {
  const { comment, marks, seconds } = source as Record<string, unknown>;
  let notes: Notes | undefined;
  if (comment != null && comment !== "") {
    if (typeof comment !== "string") throw damaged("comment", lang);
    notes = { comment };
  }
  if (marks != null) {
    const isMark = (mark: unknown) => typeof mark === "string" && /^([!?]+|\$\d+)$/.test(mark);
    if (!Array.isArray(marks) || ![...marks].every(isMark)) {
      throw failure("bad-record", lang, message("record-bad-marks"));
    }
    if (marks.length > 0) notes = { ...notes, marks: [...marks] };
  }
  if (seconds != null) {
    if (typeof seconds !== "number" || seconds !== seconds >>> 0) throw damaged("seconds", lang);
    notes = { ...notes, seconds };
  }
  return notes;
}

export function annotate(node: RecordNode, source: object): void {
  Object.assign(node, notesOf(source, node.record.lang));
}

function checked(
  { tags = {}, result = "*" }: Summary,
  lang: Lang,
): Required<Omit<Summary, "ending">> {
  if (!isPlainObject(tags)) throw damaged("tags", lang);
  for (const [name, value] of Object.entries(tags)) {
    if (typeof value !== "string") throw damaged(`tags.${name.slice(0, 40)}`, lang);
  }
  const results = /^(\*|[012]-0|0-[12]|1-1|1\/2-1\/2|[A-F](\+[A-F])?)$/;
  if (!results.test(textArgument(result))) throw damaged("result", lang);
  return { tags, result };
}

export function summaryOf(record: GameRecord, lang: Lang): Summary & ReturnType<typeof checked> {
  const ending = record.declared && record.game().state.ending;
  return { ...checked(record, lang), ...(ending && { ending }) };
}

/** Completes a record whose moves are all in. Without a result, the last position gives it. */
export function finish({ record, state, node }: Grower, summary: Summary): GameRecord {
  const { tags, result } = checked(summary, record.lang);
  record.tags = tags;
  if (summary.ending != null) {
    if (!isEnding(summary.ending)) throw damaged("ending", record.lang);
    record.declared = { node, ending: copyOf(summary.ending) };
    state.declare(record.declared.ending);
  }
  record.resultText = summary.result === undefined ? resultOf(record.game()) : result;
  return record;
}
