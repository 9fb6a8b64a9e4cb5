import { GameRecord, HansuError, readGames, readLink } from "hansu";
import { recordOf } from "../games/record-of.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { readPosition } from "../position.ts";
import { parseAddress, type Route } from "../router.ts";
import { getCollected, getCollection } from "../storage/collections.ts";
import { findGame } from "../storage/drafts.ts";
import { getStudy } from "../storage/studies.ts";
import { lastPlace } from "./places.ts";
import { type Edit, forgetEdit, type Source, unsavedEdit } from "./saver.ts";
import { type Opened, Study } from "./study.ts";

const t = texts("open");

/** The analysis that an address names: `#link/<text>`, `#analysis/<source>`, or `#analysis` for this tab's last. */
export async function loadStudy({ name, args, view }: Route): Promise<Study> {
  const source = name === "link" ? [name, ...args] : args;
  const last = source[0] ? undefined : lastPlace();
  // The last one may have been deleted since.
  const resumed = last && (await loadStudy(parseAddress(last)).catch(() => undefined));
  return resumed || new Study(await openSource(source), view);
}

export async function openSource(source: Source): Promise<Opened> {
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

function withLastEdit(source: Source, stored: Edit | undefined): Opened {
  if (unsavedEdit(source)?.record === stored?.record) forgetEdit(source);
  const edit = unsavedEdit(source);
  const { record, revision } = edit ?? stored ?? notFound();
  return { source, record: readStudy(record), revision, isUnsaved: edit !== undefined };
}

function notFound(): never {
  throw new HansuError("bad-record", t("open-not-found"));
}

export function readStudy(json: string): GameRecord {
  const { games, errors } = readGames(json, { lang: libraryLanguage() });
  if (games[0]) return games[0];
  throw new HansuError("bad-record", errors[0]?.message ?? t("open-nothing-found"));
}
