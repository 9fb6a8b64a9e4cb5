import { Game, type GameRecord, HansuError } from "hansu";
import * as v from "valibot";
import { loadTexts, texts } from "../i18n/texts.ts";
import { mergeProgress } from "../learn/progress.ts";
import { collectedGame } from "../records/collect.ts";
import { recordFromJson } from "../records/source.ts";
import { reloadSettings } from "../settings/settings.ts";
import {
  addCollection,
  appendCollected,
  type CollectedGame,
  getCollection,
  isKept,
  listCollected,
  nameCollection,
} from "../storage/collections.ts";
import { idFor } from "../storage/digest.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { restoreReview } from "../storage/reviews.ts";
import { SavedGame } from "../storage/saved-game.ts";
import { type Backup, BackupFile } from "./format.ts";
import { type Merged, mergeCollected, mergeGame, mergeStudy } from "./merge.ts";
import { textOf } from "./read-text.ts";
import { nothingRestored, type RestoreCounts } from "./report.ts";

const t = texts("backup");

/** Nothing if the file is no backup. */
export async function restoreBackup(file: Blob): Promise<RestoreCounts | undefined> {
  if (!/\{[^[]*["“]backup["”]\s*:/.test(await textOf(file.slice(0, 1000)))) return undefined;
  const { backup, games } = parse(await textOf(file));
  const counts = nothingRestored();
  const recordsAt = (index: number): GameRecord[] => {
    try {
      return [
        recordFromJson(JSON.stringify({ format: "hansu", version: 1, games: [games[index]] })),
      ];
    } catch {
      counts.unreadable++;
      return [];
    }
  };

  for (const saved of backup.games) {
    counts[
      v.is(SavedGame, saved) && isPlayable(saved.game) ? await mergeGame(saved) : "unreadable"
    ]++;
  }
  for (const study of backup.studies) {
    for (const record of recordsAt(study.game)) counts[await mergeStudy(study.id, record, study)]++;
  }
  for (const entry of backup.collections) counts[await restoreCollection(entry, recordsAt)]++;
  for (const { source, review } of backup.reviews ?? []) await restoreReview(source, review);
  for (const saved of backup.games) {
    if (v.is(SavedGame, saved)) await restoreReview(["game", saved.id], saved.review);
  }
  for (const [key, value] of Object.entries(backup.local)) {
    if (readLocal(key, v.unknown()) === undefined) writeLocal(key, value);
    else mergeProgress(key, value);
  }
  reloadSettings();
  // The report is in the language that the backup brought, or else in the one shown.
  await loadTexts().catch(() => {});
  return counts;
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
  if (!isHere) {
    await addCollection({ collection, games });
    return "added";
  }
  if (collection.named) await nameCollection(collection.id, collection.name, collection.named);
  // Each device numbers the games that were added on it, so those are known by their ids.
  const ours = games.length > 0 ? await listCollected(collection.id) : [];
  const numbers = new Map(ours.map(({ added, number }) => [added ?? number, number]));
  const missing: CollectedGame[] = [];
  let merged: Merged = "known";
  for (const game of games) {
    const number = numbers.get(game.added ?? game.number);
    if (number === undefined) {
      const added = game.added ?? idFor(collection.id, String(game.number));
      if (!numbers.has(added)) missing.push({ ...game, added });
    } else if ((await mergeCollected({ ...game, number })) === "added") merged = "added";
  }
  if (missing.length === 0) return merged;
  await appendCollected(collection.id, missing);
  return "added";
}
