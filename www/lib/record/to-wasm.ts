/** Hands `GameRecord`s to the wasm. Users edit them freely, so the fields' types are checked. */

import type { Exports } from "../../generated/rules.js";
import type { Notes, RecordToWrite } from "../../generated/types.ts";
import { failure, type HansuError } from "../error.ts";
import type { GameRecord } from "../game.ts";
import { message } from "../messages.ts";
import { isPlainObject, textArgument } from "../plain-data.ts";
import type { RecordNode } from "../record-node.ts";
import type { Lang } from "../types.ts";
import { writerFor } from "./writer-wasm.ts";

export function recordToWrite(record: GameRecord, lang: Lang): RecordToWrite {
  const parents: number[] = [];
  const ids: string[] = [];
  const notes: [number, Notes][] = [];
  // A stack, since a line may be longer than recursion can go.
  const waiting = [{ node: record.root, parent: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, parent } = next;
    if (node.move) {
      parents.push(parent);
      ids.push(node.move.id);
    }
    const number = ids.length;
    const own = notesOf(node, lang);
    if (own) notes.push([number, own]);
    for (const child of node.children.toReversed()) waiting.push({ node: child, parent: number });
  }
  const data = {
    origin: record.origin,
    tags: tagsOf(record, lang),
    result: textArgument(record.result),
    ending: record.presentEnding() ?? null,
  };
  return { data, parents, ids: ids.join(" "), notes };
}

/** An instance of the wasm that suits the size of these records. */
export function coreToWrite(records: readonly RecordToWrite[]): Exports {
  return writerFor(records.reduce((length, record) => length + JSON.stringify(record).length, 0));
}

function damaged(field: string, lang: Lang): HansuError {
  return failure("bad-record", lang, message("record-damaged", { field }));
}

/** Nothing if the node has none. */
function notesOf(node: RecordNode, lang: Lang): Notes | undefined {
  const comment = node.comment ?? "";
  const marks = node.marks ?? [];
  const seconds = node.seconds ?? null;
  if (typeof comment !== "string") throw damaged("comment", lang);
  if (!Array.isArray(marks) || [...marks].some((mark) => typeof mark !== "string")) {
    throw failure("bad-record", lang, message("record-bad-marks"));
  }
  if (seconds !== null && (typeof seconds !== "number" || seconds !== seconds >>> 0)) {
    throw damaged("seconds", lang);
  }
  if (seconds !== null) return { comment, marks, seconds };
  return comment || marks.length > 0 ? { comment, marks } : undefined;
}

function tagsOf({ tags = {} }: GameRecord, lang: Lang): [string, string][] {
  if (!isPlainObject(tags)) throw damaged("tags", lang);
  const entries = Object.entries(tags);
  const wrong = entries.find(([, value]) => typeof value !== "string");
  if (wrong) throw damaged(`tags.${wrong[0].slice(0, 40)}`, lang);
  return entries;
}
