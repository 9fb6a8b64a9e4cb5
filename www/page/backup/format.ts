/**
 * A backup is a file of records in our JSON, so `readGames` opens it, with one more member:
 * `backup` says what each record is to the page. Every later release must read this form.
 */
import * as v from "valibot";
import { SavedCollection } from "../storage/collections.ts";

/** `game` is a record's index in the file's `games`. */
const edited = { game: v.number(), revision: v.number(), updated: v.number() };

export const Backup = v.object({
  version: v.literal(1),
  /** Each is a `SavedGame`, with its clock and its seats. */
  games: v.array(v.unknown()),
  studies: v.array(v.object({ id: v.string(), ...edited })),
  collections: v.array(
    v.object({
      collection: SavedCollection,
      games: v.array(v.object({ number: v.number(), added: v.optional(v.string()), ...edited })),
    }),
  ),
  /** The reviews of analyses and of collections' games. A played game holds its own. */
  reviews: v.optional(v.array(v.object({ source: v.array(v.string()), review: v.unknown() }))),
  /** The values of Web Storage, by their keys without `hansu.`. */
  local: v.record(v.string(), v.unknown()),
});
export type Backup = v.InferOutput<typeof Backup>;

export const BackupFile = v.object({ backup: Backup, games: v.array(v.unknown()) });
