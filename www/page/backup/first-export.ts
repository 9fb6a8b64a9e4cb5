/**
 * The first release's Export all wrote records and nothing else. A game that was played is known by
 * its tags: the date, and "Hansu Level 3" for each of the computer's seats. It has no clock.
 */

import { type GameRecord, type Reading, type RecordNode, writeGames } from "hansu";
import { createGame, preferredLevel } from "../play/start.ts";
import { isoDate } from "../records/files.ts";
import { PLAYER_TAGS } from "../records/record-of.ts";
import { idFor } from "../storage/digest.ts";
import { listGames } from "../storage/games.ts";
import { continues, type SavedGame } from "../storage/saved-game.ts";
import { listStudies } from "../storage/studies.ts";
import { mergeGame, mergeStudy } from "./merge.ts";
import { textOf } from "./read-text.ts";
import { nothingRestored, type RestoreCounts } from "./report.ts";

const COMPUTER_TAG = /^Hansu \D*(\d+)\D*$/;
const DATE_TAGS = ["Date", "대국일자"];

export function hasExportsName({ name }: File): boolean {
  return /^hansu-\d{4}-/.test(name);
}

/** Nothing if the file is some other file of games. */
export async function restoreFirstExport(
  file: File,
  { games: records, errors }: Reading,
): Promise<RestoreCounts | undefined> {
  if (!/"format"\s*:\s*"hansu"/.test(await textOf(file.slice(0, 1000)))) return undefined;
  const played = records.map(asPlayed);
  // Share saves one game as `janggi-2026-12-25.json`, which may well be somebody else's.
  const isShared = records.length === 1 && file.name.startsWith(`${records[0]?.variant}-`);
  if (!hasExportsName(file) && (isShared || !played.some(Boolean))) return undefined;

  const [games, studies] = await Promise.all([listGames(), listStudies()]);
  const counts = { ...nothingRestored(), unreadable: errors.length };
  const seen = new Map<string, number>();
  for (const [index, record] of records.entries()) {
    const text = writeGames([record], "json");
    // Two games of one day may have the same moves.
    seen.set(text, (seen.get(text) ?? 0) + 1);
    const id = idFor(text, String(seen.get(text)));
    const game = played[index];
    const isHere = game
      ? games.some((ours) => isLaterFormOf(game, ours))
      : studies.some((ours) => ours.record === text);
    if (isHere) counts.known++;
    else if (game) counts[await mergeGame({ ...game, id })]++;
    else counts[await mergeStudy(id, record, { revision: 1, updated: dateInName(file) })]++;
  }
  return counts;
}

function asPlayed(record: GameRecord): SavedGame | undefined {
  const { tags, root } = record;
  const date = /^(\d{4})\.(\d\d)\.(\d\d)$/.exec(
    DATE_TAGS.map((name) => tags[name]).find(Boolean) ?? "",
  );
  const game = record.game();
  const levels = game.sides.map(
    (side) => COMPUTER_TAG.exec(tags[PLAYER_TAGS[side] ?? side] ?? "")?.[1],
  );
  const computer = game.sides.filter((_, seat) => levels[seat]);
  if (!date || Object.keys(tags).length !== computer.length + 1) return undefined;
  for (let node: RecordNode | undefined = root; node; node = node.children[0]) {
    if (node.comment || node.marks.length > 0 || node.children.length > 1) return undefined;
  }
  const level = Number(levels.find(Boolean) ?? preferredLevel());
  const started = new Date(Number(date[1]), Number(date[2]) - 1, Number(date[3])).getTime();
  return {
    ...createGame(game, { computer, level }),
    opening: 0,
    revision: 1,
    started,
    updated: started,
  };
}

function isLaterFormOf(exported: SavedGame, ours: SavedGame): boolean {
  const about = ({ game, started, computer }: SavedGame) =>
    `${game.variant} ${isoDate(started)} ${computer}`;
  const hasSameEnd = !exported.outcome || ours.game.moves.length === exported.game.moves.length;
  return about(exported) === about(ours) && continues(ours.game, exported.game) && hasSameEnd;
}

/** The day of the export, which is older than any edit made since it was first opened. */
function dateInName({ name }: File): number {
  const date = /\d{4}-\d\d-\d\d/.exec(name)?.[0];
  return (date && Date.parse(`${date}T00:00`)) || new Date().setHours(0, 0, 0, 0);
}
