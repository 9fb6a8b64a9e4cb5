/**
 * Puts what a backup holds beside what is here, and loses nothing that is here. Of two forms of
 * one thing, an older one is skipped. A newer one replaces ours if it has all that ours has, and
 * otherwise becomes a copy, whose id follows from its contents so that it is made only once.
 */

import { type GameRecord, type RecordNode, writeGames } from "hansu";
import { recordFromJson } from "../records/source.ts";
import { titleOf } from "../records/tags.ts";
import { type CollectedGame, updateCollected } from "../storage/collections.ts";
import type { Change } from "../storage/connection.ts";
import { idFor } from "../storage/digest.ts";
import { forgetDeletion } from "../storage/drafts.ts";
import { updateGame } from "../storage/games.ts";
import { continues, isSamePlay, type SavedGame } from "../storage/saved-game.ts";
import { type SavedStudy, updateStudy } from "../storage/studies.ts";

export type Merged = "added" | "known";

export async function mergeGame(game: SavedGame): Promise<Merged> {
  // This stays so if what is stored cannot be read.
  let needsCopy = true;
  const written = await updateGame(game.id, (stored) => {
    needsCopy = false;
    if (!stored) return game;
    const hasNewerTags = (game.tags?.edited ?? 0) > (stored.tags?.edited ?? 0);
    const { tags } = hasNewerTags ? game : stored;
    if (game.updated <= stored.updated || isSamePlay(game, stored)) {
      return hasNewerTags ? { ...stored, tags } : undefined;
    }
    needsCopy = Boolean(stored.outcome) || !continues(game.game, stored.game);
    return needsCopy
      ? undefined
      : { ...game, ...(tags && { tags }), revision: Math.max(game.revision, stored.revision + 1) };
  });
  if (needsCopy) return mergeGame({ ...game, id: idFor(game.id, JSON.stringify(game.game)) });
  forgetDeletion(game.id);
  return written ? "added" : "known";
}

interface Edited {
  readonly record: string;
  readonly revision: number;
  readonly updated: number;
}

/** What to write in place of `stored`, if anything; or that both must be kept. */
function newer<T extends Edited>(given: T, stored: T | undefined): T | "copy" | undefined {
  if (!stored) return given;
  if (given.record === stored.record || given.revision === 0) return undefined;
  if (stored.revision > 0 && given.updated <= stored.updated) return undefined;
  const replaces =
    stored.revision === 0 || hasAllOf(recordFromJson(given.record), recordFromJson(stored.record));
  return replaces ? { ...given, revision: Math.max(given.revision, stored.revision + 1) } : "copy";
}

async function mergeEdited<T extends Edited>(
  given: T,
  key: string,
  update: (change: Change<T>) => Promise<T | undefined>,
): Promise<Merged> {
  // This stays so if what is stored cannot be read.
  let needsCopy = true;
  const written = await update((stored) => {
    const next = newer(given, stored);
    needsCopy = next === "copy";
    return next === "copy" ? undefined : next;
  });
  if (needsCopy) return mergeStudy(idFor(key, given.record), recordFromJson(given.record), given);
  return written ? "added" : "known";
}

export function mergeStudy(
  id: string,
  record: GameRecord,
  { revision, updated }: Omit<Edited, "record">,
): Promise<Merged> {
  const about = { version: 1, id, variant: record.variant, title: titleOf(record) } as const;
  const study = { ...about, revision, updated, record: writeGames([record], "json") };
  return mergeEdited<SavedStudy>(study, id, (change) => updateStudy(id, change));
}

export function mergeCollected(game: CollectedGame): Promise<Merged> {
  const { collection, number } = game;
  return mergeEdited(game, `${collection} ${number}`, (change) =>
    updateCollected(collection, number, change),
  );
}

/** Whether every tag, move, mark and comment of `part` is in `whole` too, and its result. */
function hasAllOf(whole: GameRecord, part: GameRecord): boolean {
  if (part.result !== "*" && part.result !== whole.result) return false;
  if (Object.entries(part.tags).some(([name, value]) => whole.tags[name] !== value)) return false;
  const pairs: [RecordNode | undefined, RecordNode][] = [[whole.root, part.root]];
  for (const [theirs, ours] of pairs) {
    if (!theirs?.comment.includes(ours.comment)) return false;
    if (!ours.marks.every((mark) => theirs.marks.includes(mark))) return false;
    for (const child of ours.children) {
      pairs.push([theirs.children.find(({ move }) => move?.id === child.move?.id), child]);
    }
  }
  return true;
}
