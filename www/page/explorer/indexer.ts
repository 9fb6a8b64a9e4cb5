/** Makes the index. `store.ts` describes it. */

import { Game, type GameData, type Lang } from "hansu";
import { variantInfo } from "../../shared/variant-info.ts";
import { GAMES_PER_REPORT, type Report } from "../jobs/progress.ts";
import { resultOf } from "../records/result.ts";
import { listPart } from "../storage/collections.ts";
import type { Source } from "../storage/edits.ts";
import {
  BUCKETS,
  bucketOf,
  checkOf,
  type Entry,
  hasherOf,
  NO_NEXT,
  packBucket,
  placeOf,
} from "./entry.ts";
import { type GameSummary, writePart } from "./store.ts";

interface StoredRecord {
  readonly source: Source;
  readonly record: string;
}

export interface PlayedGame extends Pick<GameSummary, "source" | "tags" | "isWithFriend"> {
  readonly game: GameData;
}

/** With neither `played` nor `records`, the games are those of that part of a collection. */
export interface PartToIndex {
  readonly part: number;
  readonly stamp: string;
  readonly size: number;
  readonly played?: readonly PlayedGame[];
  readonly records?: readonly StoredRecord[];
}

/** Each part is stored when it is done, so a reload loses the work on only one. */
export async function indexParts(
  { set, parts }: { set: string; parts: readonly PartToIndex[] },
  report: Report,
): Promise<void> {
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const { part, stamp, size, played, records } of parts) {
    const indexer = new PartIndexer();
    const games = played ?? records ?? (await collected(set, part));
    for (const [index, game] of games.entries()) {
      indexer.add(game);
      if ((index + 1) % GAMES_PER_REPORT === 0) await report({ done: done + index + 1, total });
    }
    const buckets = indexer.buckets.map(packBucket);
    await writePart(set, part, { stamp, games: indexer.games, buckets });
    done += size;
  }
}

async function collected(id: string, part: number): Promise<StoredRecord[]> {
  const games = await listPart(id, part);
  return games.map(({ number, record }) => ({ source: ["file", id, String(number)], record }));
}

/** A game in our JSON, as far as the index needs it. */
interface MainLine extends Pick<GameData, "variant" | "rules" | "fen"> {
  readonly moves: readonly (string | { move: string })[];
  readonly tags: Record<string, string>;
  readonly result: string;
}

/** The moves are checked as they are played. `readGames` would check them first, in twice that time. */
function mainLineOf(given: PlayedGame | StoredRecord): MainLine {
  if ("record" in given) return JSON.parse(given.record).games[0];
  const { game, tags } = given;
  return { ...game, tags, result: Game.fromJSON(game).toRecord().result };
}

/** The hash of each position of a game's main line, and its summary. Nothing if it is damaged. */
function replay(given: PlayedGame | StoredRecord) {
  try {
    const line = mainLineOf(given);
    const game = new Game(line.variant, { rules: line.rules, fen: line.fen });
    const hashNow = hasherOf(game);
    const hashes = [hashNow()];
    for (const item of line.moves) {
      game.play(typeof item === "string" ? item : item.move);
      hashes.push(hashNow());
    }
    return { hashes, summary: summaryOf(line, game), result: resultOf(line) };
  } catch {
    return undefined;
  }
}

class PartIndexer {
  readonly games: GameSummary[] = [];
  readonly buckets = Array.from({ length: BUCKETS }, (): Entry[] => []);

  add(given: PlayedGame | StoredRecord): void {
    const replayed = replay(given);
    if (!replayed) return;
    const { hashes, summary, result } = replayed;
    hashes.forEach((hash, ply) => {
      const next = hashes[ply + 1];
      const place = placeOf(result, this.games.length, ply);
      const nextCheck = next === undefined ? NO_NEXT : checkOf(next);
      this.buckets[bucketOf(hash)]?.push({ check: checkOf(hash), next: nextCheck, place });
    });
    const isWithFriend = "game" in given && given.isWithFriend;
    this.games.push({ ...summary, source: given.source, ...(isWithFriend && { isWithFriend }) });
  }
}

/** `end` is a game at the end of the record's main line. Its language is changed. */
export function summaryOf(
  { variant, tags, result }: Pick<GameSummary, "variant" | "tags" | "result">,
  end: Game,
) {
  const opening: GameSummary["opening"] = {};
  for (const lang of Object.keys(variantInfo(variant).names) as Lang[]) {
    end.lang = lang;
    const name = end.opening?.name;
    if (!name) break;
    opening[lang] = name;
  }
  return { variant, tags, result, opening };
}
