/** Opens whatever a user may bring: a backup, a file of games, or the text of a record, a link or a position. */

import { HansuError, readGames, type VariantId } from "hansu";
import { restoreFirstExport } from "../backup/first-export.ts";
import { type RestoreCounts, reportRestored } from "../backup/report.ts";
import { restoreBackup } from "../backup/restore.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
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
import { idFor } from "../storage/digest.ts";
import { notSaving } from "../storage/status.ts";
import { askYesOrNo } from "../ui/dialog.tsx";
import { messageOf } from "../ui/errors.ts";
import { problemText } from "./collection-dialog.tsx";
import { addressIn } from "./pasted-address.ts";

const t = texts("common", "open");

const MB = 1024 * 1024;
const MAX_FILE_BYTES = 64 * MB;
/** Stored, a file takes several times its own size. */
const ASK_ABOVE_BYTES = 4 * MB;

export interface OpenRequest {
  readonly input: File | string;
  readonly variant?: VariantId | undefined;
  /** A WHATWG label, for a file. */
  readonly encoding?: string | undefined;
  /** The collection that an earlier reading of the same file made. */
  readonly replaces?: string | undefined;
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
    const address = typeof input === "string" && addressIn(input, variant);
    if (typeof input !== "string") return await openFile(input, request);
    if (!address) return await openFile(new File([input], ""), { ...request, encoding: undefined });
    navigate(address);
    return {};
  } catch (error) {
    return { problems: [messageOf(error)] };
  }
}

async function openFile(file: File, request: OpenRequest): Promise<OpenResult> {
  const { variant, encoding, replaces } = request;
  const restored = await restoreBackup(file);
  if (restored) return afterRestoring(restored);
  if (file.size > MAX_FILE_BYTES) throw new HansuError("too-large", t("open-too-large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const reading = readGames(bytes, { lang: libraryLanguage(), variant, encoding });
  const [first] = reading.games;
  if (!first) {
    const problems = reading.errors.slice(0, 5).map(problemText);
    return { problems: problems.length > 0 ? problems : [t("common-no-game-found")] };
  }
  const exported = await restoreFirstExport(file, reading);
  if (exported) return afterRestoring(exported);

  const id = idFor(bytes, variant ?? "", ...(encoding ? [encoding] : []));
  const whole = collectionOf(id, file.name || playersOf(first), reading, bytes);
  const isToKeep = file.size <= ASK_ABOVE_BYTES || (await askToKeep(file, reading.games.length));
  if (isToKeep === undefined) return {};
  if (!isToKeep) holdCollection(whole);
  else {
    await addCollection(whole).catch(() => {
      holdCollection(whole);
      notSaving.value = true;
    });
  }
  if (replaces && replaces !== id) await deleteIfUnedited(replaces);
  navigate(lastPlaceIn("file", id));
  return { collection: whole.collection };
}

function afterRestoring(counts: RestoreCounts): OpenResult {
  reportRestored(counts);
  return {};
}

function askToKeep(file: File, games: number): Promise<boolean | undefined> {
  const text = t("open-large-file-help", { games, mb: Math.round(file.size / MB) });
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
