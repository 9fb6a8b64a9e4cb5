import { listCollected, type SavedCollection } from "../storage/collections.ts";
import { formatsOf, isoDate, JSON_FORMAT, saveRecords } from "./files.ts";
import { recordFromJson } from "./source.ts";

/** Saves every game, with its edits, in the games' usual format if they share one. */
export async function saveCollection({ id, name }: SavedCollection): Promise<void> {
  const games = await listCollected(id);
  const usual = [...new Set(games.map(({ variant }) => variant))].map((id) => formatsOf(id)[0]);
  const isShared = usual.every((format) => format?.extension === usual[0]?.extension);
  const records = games.map(({ record }) => recordFromJson(record));
  const stem = name.replace(/\.(pdn|gib|pgn|json|txt)$/i, "") || `games-${isoDate(Date.now())}`;
  saveRecords(records, stem, (isShared && usual[0]) || JSON_FORMAT);
}
