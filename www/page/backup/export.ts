import { writeGames } from "hansu";
import * as v from "valibot";
import { texts } from "../i18n/texts.ts";
import { isoDate, saveFile } from "../records/files.ts";
import { recordOf } from "../records/record-of.ts";
import { listCollected, listCollections } from "../storage/collections.ts";
import { listGames } from "../storage/games.ts";
import { localKeys, readLocal } from "../storage/local.ts";
import { listStudies } from "../storage/studies.ts";
import { toast } from "../ui/toast.tsx";
import type { Backup } from "./format.ts";

const t = texts("backup");

/** Saves one file with every game, analysis and collection, and the progress and settings. */
export async function exportAll(): Promise<void> {
  const lines: string[] = [];
  let leftOut = 0;
  /** Adds a record to the file. Returns its index in a list, which is empty if it is damaged. */
  const add = (write: () => string): number[] => {
    try {
      return [lines.push(JSON.stringify(JSON.parse(write()).games[0])) - 1];
    } catch {
      leftOut++;
      return [];
    }
  };

  const games = await listGames();
  for (const saved of games) add(() => writeGames([recordOf(saved)], "json"));
  const reviews: Backup["reviews"] = [];
  const savedStudies = await listStudies();
  for (const { id, review } of savedStudies) {
    if (review) reviews.push({ source: ["study", id], review });
  }
  const studies = savedStudies.flatMap(({ id, revision, updated, record }) =>
    add(() => record).map((game) => ({ id, revision, updated, game })),
  );
  const collections: Backup["collections"] = [];
  for (const collection of await listCollections()) {
    const stored = await listCollected(collection.id);
    for (const { number, review } of stored) {
      if (review) reviews.push({ source: ["file", collection.id, String(number)], review });
    }
    const collected = stored.flatMap(({ number, revision, updated, added, record }) =>
      add(() => record).map((game) => ({ number, revision, updated, added, game })),
    );
    collections.push({ collection, games: collected });
  }
  const keys = localKeys().filter((key) => key !== "deleted");
  const local = Object.fromEntries(keys.map((key) => [key, readLocal(key, v.unknown())]));

  const backup: Backup = { version: 1, games, studies, collections, reviews, local };
  const head = `{"format":"hansu","version":1,"backup":${JSON.stringify(backup)},"games":[\n`;
  saveFile(new Blob([head, lines.join(",\n"), "\n]}\n"]), `hansu-${isoDate(Date.now())}.json`);
  if (leftOut > 0) toast(t("backup-left-out", { count: leftOut }));
}
