import { GameRecord, HansuError, readGames, readLink, type Side } from "hansu";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { readPosition } from "../position.ts";
import { getCollected, getCollection, type SavedCollection } from "../storage/collections.ts";
import { findGame } from "../storage/drafts.ts";
import { type Edit, forgetEdit, type Source, unsavedEdit } from "../storage/edits.ts";
import { getStudy } from "../storage/studies.ts";
import { recordOf } from "./record-of.ts";

const t = texts("common");

/** A record, with where it came from. */
export interface OpenedRecord {
  readonly record: GameRecord;
  readonly source: Source;
  readonly revision?: number;
  /** Whether the record has edits that the database lacks. */
  readonly isUnsaved?: boolean;
  readonly file?: { readonly collection: SavedCollection; readonly number: number };
  /** The side that the user played. */
  readonly seat?: Side;
}

/** Throws if the source is damaged, or is not in this browser. */
export async function openSource(source: Source): Promise<OpenedRecord> {
  const [kind, id = "", number] = source;
  if (kind === "link") return { source, record: readLink(id, { lang: libraryLanguage() }) };
  if (kind === "game") {
    const saved = (await findGame(id)) ?? notFound();
    return { source, record: recordOf(saved), seat: saved.orientation };
  }
  if (kind === "study") return withLastEdit(source, await getStudy(id).catch(() => undefined));
  if (kind === "file") {
    const collection = (await getCollection(id)) ?? notFound();
    const file = { collection, number: Number(number) || collection.first };
    const stored = await getCollected(id, file.number);
    return { ...withLastEdit([kind, id, String(file.number)], stored), file };
  }
  const { variant, ...options } = readPosition(source);
  const record = new GameRecord(variant, { ...options, lang: libraryLanguage() });
  return { source: kind ? source : [variant], record };
}

function withLastEdit(source: Source, stored: Edit | undefined): OpenedRecord {
  if (unsavedEdit(source)?.record === stored?.record) forgetEdit(source);
  const edit = unsavedEdit(source);
  const { record, revision } = edit ?? stored ?? notFound();
  return { source, record: recordFromJson(record), revision, isUnsaved: edit !== undefined };
}

function notFound(): never {
  throw new HansuError("bad-record", t("common-record-not-saved"));
}

export function recordFromJson(json: string): GameRecord {
  const { games, errors } = readGames(json, { lang: libraryLanguage() });
  if (games[0]) return games[0];
  throw new HansuError("bad-record", errors[0]?.message ?? t("common-no-game-found"));
}
