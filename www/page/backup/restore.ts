import { Game, type GameRecord, HansuError } from "hansu";
import * as v from "valibot";
import { loadTexts, texts } from "../i18n/texts.ts";
import { mergeProgress } from "../learn/progress.ts";
import { reloadSettings } from "../settings/settings.ts";
import { addCollection, getCollection, isKept } from "../storage/collections.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { SavedGame } from "../storage/saved-game.ts";
import { collectedGame } from "../study/collect.ts";
import { readStudy } from "../study/load.ts";
import { type Backup, BackupFile } from "./format.ts";
import { type Merged, mergeCollected, mergeGame, mergeStudy } from "./merge.ts";
import { newTally, type Tally } from "./tally.ts";

const t = texts("backup");

/** Unlike `Blob.text`, it follows a UTF-16 byte order mark, as Notepad may write one. */
export function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob);
  });
}

/** Nothing if the file is no backup. */
export async function restoreBackup(file: Blob): Promise<Tally | undefined> {
  if (!/\{[^[]*["“]backup["”]\s*:/.test(await textOf(file.slice(0, 1000)))) return undefined;
  const { backup, games } = parse(await textOf(file));
  const tally = newTally();
  const recordsAt = (index: number): GameRecord[] => {
    try {
      return [readStudy(JSON.stringify({ format: "hansu", version: 1, games: [games[index]] }))];
    } catch {
      tally.unreadable++;
      return [];
    }
  };

  for (const saved of backup.games) {
    tally[
      v.is(SavedGame, saved) && isPlayable(saved.game) ? await mergeGame(saved) : "unreadable"
    ]++;
  }
  for (const study of backup.studies) {
    for (const record of recordsAt(study.game)) tally[await mergeStudy(study.id, record, study)]++;
  }
  for (const entry of backup.collections) tally[await restoreCollection(entry, recordsAt)]++;
  for (const [key, value] of Object.entries(backup.local)) {
    if (readLocal(key, v.unknown()) === undefined) writeLocal(key, value);
    else mergeProgress(key, value);
  }
  reloadSettings();
  // The report is in the language that the backup brought, or else in the one shown.
  await loadTexts().catch(() => {});
  return tally;
}

function parse(text: string): v.InferOutput<typeof BackupFile> {
  let data: unknown;
  try {
    data = JSON.parse(text);
    return v.parse(BackupFile, data);
  } catch (cause) {
    const isNewer = v.is(
      v.object({ backup: v.object({ version: v.pipe(v.number(), v.minValue(2)) }) }),
      data,
    );
    throw new HansuError("bad-record", isNewer ? t("backup-newer") : t("backup-damaged"), {
      cause,
    });
  }
}

function isPlayable(data: Parameters<typeof Game.fromJSON>[0]): boolean {
  try {
    return Boolean(Game.fromJSON(data));
  } catch {
    return false;
  }
}

async function restoreCollection(
  { collection, games: places }: Backup["collections"][number],
  recordsAt: (index: number) => GameRecord[],
): Promise<Merged> {
  const isHere = isKept(collection.id) && (await getCollection(collection.id)) !== undefined;
  const games = places
    .filter(({ revision }) => !isHere || revision > 0)
    .flatMap(({ game, ...place }) =>
      recordsAt(game).map((record) =>
        collectedGame(record, { collection: collection.id, ...place }),
      ),
    );
  if (!isHere) await addCollection({ collection, games });
  let merged: Merged = isHere ? "known" : "added";
  for (const game of isHere ? games : [])
    if ((await mergeCollected(game)) === "added") merged = "added";
  return merged;
}
