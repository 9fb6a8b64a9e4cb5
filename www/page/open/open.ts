/** Opens whatever a user may bring: a backup, a file of games, or the text of a record, a link or a position. */

import { HansuError, type ReadOptions, type RecordProblem, readGames, type VariantId } from "hansu";
import { hasExportsName, restoreFirstExport } from "../backup/first-export.ts";
import { type RestoreCounts, reportRestored } from "../backup/report.ts";
import { restoreBackup } from "../backup/restore.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { runInDialog } from "../jobs/dialog.tsx";
import { runJob } from "../jobs/run.ts";
import { idOfFile } from "../jobs/store-file.ts";
import { collectionOf } from "../records/collect.ts";
import { lastPlaceIn } from "../records/places.ts";
import { playersOf } from "../records/tags.ts";
import { navigate } from "../router.ts";
import {
  addCollection,
  deleteCollection,
  holdCollection,
  listCollected,
  type SavedCollection,
} from "../storage/collections.ts";
import { notSaving } from "../storage/status.ts";
import { askYesOrNo } from "../ui/dialog.tsx";
import { messageOf } from "../ui/errors.ts";
import { problemText } from "./collection-dialog.tsx";
import { addressIn } from "./pasted-address.ts";

const t = texts("common", "open");

const MB = 1024 * 1024;
const MAX_FILE_BYTES = 64 * MB;
/** A larger file takes seconds to read, and stored it takes several times its own size. */
const LARGE_FILE_BYTES = 4 * MB;

export interface OpenRequest {
  readonly input: File | string;
  readonly variant?: VariantId | undefined;
  /** A WHATWG label, for a file. */
  readonly encoding?: string | undefined;
  /** The collection that an earlier reading of the same file made. */
  readonly replaces?: string | undefined;
  /** The collection to add the games to, in place of opening them. */
  readonly into?: SavedCollection | undefined;
}

export interface OpenResult {
  /** Why nothing was opened. */
  readonly problems?: string[];
  /** What a file of games became. */
  readonly collection?: SavedCollection;
}

/** Goes to what was asked for, if it can. */
export async function open(request: OpenRequest): Promise<OpenResult> {
  try {
    const { input, variant } = request;
    if (request.into) return await store(new File([input], ""), request);
    const address = typeof input === "string" && addressIn(input, variant);
    if (typeof input !== "string") return await openFile(input, request);
    if (!address) return await openFile(new File([input], ""), request);
    navigate(address);
    return {};
  } catch (error) {
    return { problems: [messageOf(error)] };
  }
}

export function isLarge(input: Blob | string): boolean {
  return new Blob([input]).size > LARGE_FILE_BYTES;
}

async function openFile(file: File, request: OpenRequest): Promise<OpenResult> {
  const restored = await restoreBackup(file);
  if (restored) return afterRestoring(restored);
  checkSize(file);
  const isToKeep = !isLarge(file) || (await askToKeep(file));
  if (isToKeep === undefined) return {};
  const inWorker = isLarge(file) && isToKeep && !hasExportsName(file);
  const opened = await (inWorker ? store(file, request) : readHere(file, request, isToKeep));
  const id = opened.collection?.id;
  if (!id) return opened;
  if (request.replaces && request.replaces !== id) await deleteIfUnedited(request.replaces);
  navigate(lastPlaceIn("file", id));
  return opened;
}

/** The games can be looked at even if the browser will not store them. */
async function readHere(file: File, request: OpenRequest, isToKeep: boolean): Promise<OpenResult> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const options = readOptionsOf(request);
  const reading = readGames(bytes, options);
  const [first] = reading.games;
  if (!first) return whyEmpty(reading.errors);
  const exported = await restoreFirstExport(file, reading);
  if (exported) return afterRestoring(exported);

  const name = file.name || playersOf(first);
  const whole = collectionOf(idOfFile(bytes, options), name, reading, bytes);
  if (!isToKeep) holdCollection(whole);
  else {
    await addCollection(whole).catch(() => {
      holdCollection(whole);
      notSaving.value = true;
    });
  }
  return { collection: whole.collection };
}

/** Stores a file's games, and shows the progress of a large one. */
async function store(file: File, request: OpenRequest): Promise<OpenResult> {
  checkSize(file);
  const input = { file, options: readOptionsOf(request), into: request.into?.id };
  try {
    const stored = await (isLarge(file)
      ? runInDialog(t("open-storing"), "storeFile", input)
      : runJob("storeFile", input, { isSmall: true }));
    if (!stored) return {};
    if (stored.isTargetGone) return { problems: [t("open-collection-gone")] };
    const { collection } = stored;
    return collection.size > 0 ? { collection } : whyEmpty(collection.errors);
  } catch (error) {
    if (!/^(QuotaExceeded|Security|Abort)Error$/.test((error as Error).name)) throw error;
    return { problems: [t("common-not-saving")] };
  }
}

function readOptionsOf({ variant, encoding, input }: OpenRequest): ReadOptions {
  const isFile = typeof input !== "string";
  return { lang: libraryLanguage(), variant, encoding: isFile ? encoding : undefined };
}

function checkSize(file: File): void {
  if (file.size > MAX_FILE_BYTES) throw new HansuError("too-large", t("open-too-large"));
}

function whyEmpty(errors: readonly RecordProblem[]): OpenResult {
  const problems = errors.slice(0, 5).map(problemText);
  return { problems: problems.length > 0 ? problems : [t("common-no-game-found")] };
}

function afterRestoring(counts: RestoreCounts): OpenResult {
  reportRestored(counts);
  return {};
}

function askToKeep(file: File): Promise<boolean | undefined> {
  const text = t("open-large-file-help", { mb: Math.round(file.size / MB) });
  return askYesOrNo({
    title: t("open-large-file"),
    text,
    yes: t("open-keep-file"),
    no: t("open-only-open"),
  });
}

async function deleteIfUnedited(id: string): Promise<void> {
  if ((await listCollected(id)).every(({ revision }) => revision === 0)) await deleteCollection(id);
}
