/** Makes the index. `store.ts` describes it. */

import { Game, type GameData, type GameRecord, type Lang } from "hansu";
import { variantInfo } from "../../shared/variant-info.ts";
import type { Report } from "../jobs/progress.ts";
import { readInBatches } from "../records/read-stored.ts";
import { resultOf } from "../records/result.ts";
import { listPart } from "../storage/collections.ts";
import type { Source } from "../storage/edits.ts";
import { BUCKETS, bucketOf, checkOf, hasherOf, NO_NEXT, placeOf } from "./entry.ts";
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
    for (const { game, tags, ...about } of played ?? []) {
      const record = recordIfReadable(game);
      if (record) indexer.add(Object.assign(record, { tags }), about);
    }
    for (const batch of readInBatches(played ? [] : (records ?? (await collected(set, part))))) {
      for (const [{ source }, record] of batch) if (record) indexer.add(record, { source });
      await report({ done: done + Math.min(indexer.games.length, size), total });
    }
    const buckets = indexer.buckets.map((words) => Uint32Array.from(words));
    await writePart(set, part, { stamp, games: indexer.games, buckets });
    done += size;
    await report({ done, total });
  }
}

async function collected(id: string, part: number): Promise<StoredRecord[]> {
  const games = await listPart(id, part);
  return games.map(({ number, record }) => ({ source: ["file", id, String(number)], record }));
}

function recordIfReadable(game: GameData): GameRecord | undefined {
  try {
    return Game.fromJSON(game).toRecord();
  } catch {
    return undefined;
  }
}

class PartIndexer {
  readonly games: GameSummary[] = [];
  readonly buckets = Array.from({ length: BUCKETS }, (): number[] => []);

  add(record: GameRecord, about: Pick<GameSummary, "source" | "isWithFriend">): void {
    const game = record.root.game();
    const hashNow = hasherOf(game);
    const result = resultOf(record);
    const enter = (hash: number, next: number, ply: number) =>
      this.buckets[bucketOf(hash)]?.push(
        checkOf(hash),
        next,
        placeOf(result, this.games.length, ply),
      );
    let hash = hashNow();
    let ply = 0;
    for (let node = record.root.children[0]; node?.move; node = node.children[0]) {
      game.play(node.move.id);
      const next = hashNow();
      enter(hash, checkOf(next), ply++);
      hash = next;
    }
    enter(hash, NO_NEXT, ply);
    this.games.push({ ...about, ...summaryOf(record, game) });
  }
}

/** `end` is a game at the end of the record's main line. Its language is changed. */
export function summaryOf({ variant, tags, result }: GameRecord, end: Game) {
  const opening: GameSummary["opening"] = {};
  for (const lang of Object.keys(variantInfo(variant).names) as Lang[]) {
    end.lang = lang;
    const name = end.opening?.name;
    if (!name) break;
    opening[lang] = name;
  }
  return { variant, tags, result, opening };
}
