/** Edits to an analysis are kept in the tab at once, where the database takes a moment. */
import * as v from "valibot";
import { readLocal, writeLocal } from "./local.ts";

/**
 * Where a record came from, as the parts of its address: `study` and an id; `file`, an id and a
 * number; `game` and an id; `link` and its text; or a position.
 */
export type Source = readonly string[];

/** A record's text, and the stored revision that it was made from. */
const Edit = v.object({ record: v.string(), revision: v.number() });
export type Edit = v.InferOutput<typeof Edit>;

const editKey = (source: Source) => `edit.${source.join(".")}`;

/** This tab's last edit, if a reload or a failure kept it from the database. */
export function unsavedEdit(source: Source): Edit | undefined {
  return readLocal(editKey(source), Edit, "sessionStorage");
}

export function keepEdit(source: Source, edit: Edit): void {
  writeLocal(editKey(source), edit, "sessionStorage");
}

export function forgetEdit(source: Source): void {
  writeLocal(editKey(source), undefined, "sessionStorage");
}
