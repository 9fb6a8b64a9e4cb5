import { type GameRecord, type Reading, writeGames } from "hansu";
import type { CollectedGame, WholeCollection } from "../storage/collections.ts";

/** The games of a file as a collection. `source` is the file's bytes. */
export function collectionOf(
  id: string,
  name: string,
  { games: records, errors, warnings }: Reading,
  source: Uint8Array<ArrayBuffer>,
): WholeCollection {
  const lost = new Set(errors.map(({ game }) => game));
  const updated = Date.now();
  let number = 0;
  const games = records.map((record) => {
    do number++;
    while (lost.has(number));
    return collectedGame(record, { collection: id, number, revision: 0, updated });
  });
  const variants = [...new Set(records.map(({ variant }) => variant))];
  const hasCodePage = !isUnicode(source);
  const first = games[0]?.number ?? 1;
  return {
    collection: {
      version: 1,
      id,
      name,
      updated,
      size: games.length,
      first,
      variants,
      errors,
      warnings,
      ...(hasCodePage && { hasCodePage }),
    },
    games,
    source: errors.length + warnings.length > 0 || hasCodePage ? source : undefined,
  };
}

/** Whether a file is UTF-8, or has the mark of UTF-16. */
function isUnicode(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return ["255,254", "254,255"].includes(bytes.subarray(0, 2).join());
  }
}

export function collectedGame(
  record: GameRecord,
  place: Pick<CollectedGame, "collection" | "number" | "revision" | "updated" | "added">,
): CollectedGame {
  const { variant, tags, result } = record;
  return {
    version: 1,
    ...place,
    variant,
    tags,
    result,
    // A getter, so that a large file that is only looked at is not written out.
    get record() {
      return writeGames([record], "json");
    },
  };
}
