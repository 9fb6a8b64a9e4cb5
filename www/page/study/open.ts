/** Opens whatever a user may bring: a backup, a file of games, or the text of a record, a link or a position. */

import { HansuError, readGames, type VariantId } from "hansu";
import { restoreFirstExport } from "../backup/first-export.ts";
import { restoreBackup } from "../backup/restore.ts";
import { reportRestored } from "../backup/tally.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { navigate } from "../router.ts";
import {
  addCollection,
  deleteCollection,
  holdCollection,
  listCollected,
} from "../storage/collections.ts";
import { idFor } from "../storage/digest.ts";
import { notSaving } from "../storage/saver.ts";
import { choose } from "../ui/dialog.tsx";
import { messageOf } from "../ui/toast.tsx";
import { collectionOf } from "./collect.ts";
import { hasMoreToTell, noteText, showFile } from "./file-dialog.tsx";
import { placeIn } from "./places.ts";
import { addressIn } from "./read-input.ts";
import { playersOf } from "./tags.ts";

const t = texts("open");

const MB = 1024 * 1024;
const MAX_FILE_BYTES = 64 * MB;
/** Stored, a file takes several times its own size. */
const ASK_ABOVE_BYTES = 4 * MB;

export interface Request {
  readonly input: File | string;
  readonly variant?: VariantId | undefined;
  /** The collection that an earlier reading of the same file made. */
  readonly replaces?: string | undefined;
}

/** Goes to what was asked for, or returns what is wrong with it. */
export async function open(request: Request): Promise<string[]> {
  try {
    const { input, variant } = request;
    const address = typeof input === "string" && addressIn(input, variant);
    if (!address)
      return await openFile(typeof input === "string" ? new File([input], "") : input, request);
    navigate(address);
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

async function openFile(file: File, { variant, replaces }: Request): Promise<string[]> {
  const restored = await restoreBackup(file);
  if (restored) return reportRestored(restored);
  if (file.size > MAX_FILE_BYTES) throw new HansuError("too-large", t("open-too-large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reading = readGames(bytes, { lang: libraryLanguage(), variant });
  const [first] = reading.games;
  if (!first)
    return reading.errors.length
      ? reading.errors.slice(0, 5).map(noteText)
      : [t("open-nothing-found")];
  const exported = await restoreFirstExport(file, reading);
  if (exported) return reportRestored(exported);

  const id = idFor(bytes, variant ?? "");
  const whole = collectionOf(id, file.name || playersOf(first), reading, bytes);
  const isToKeep = file.size <= ASK_ABOVE_BYTES || (await askToKeep(file, reading.games.length));
  if (isToKeep === undefined) return [];
  if (!isToKeep) holdCollection(whole);
  else {
    await addCollection(whole).catch(() => {
      holdCollection(whole);
      notSaving.value = true;
    });
  }
  if (replaces && replaces !== id) await deleteIfUnedited(replaces);
  navigate(placeIn("file", id));
  if (hasMoreToTell(whole.collection)) showFile(whole.collection);
  return [];
}

function askToKeep(file: File, games: number): Promise<boolean | undefined> {
  const text = t("open-large-file-help", { games, mb: Math.round(file.size / MB) });
  return choose({
    title: t("open-large-file"),
    text,
    yes: t("open-keep-file"),
    no: t("open-only-open"),
  });
}

async function deleteIfUnedited(id: string): Promise<void> {
  if ((await listCollected(id)).every(({ revision }) => revision === 0)) await deleteCollection(id);
}
