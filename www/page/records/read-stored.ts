import { type GameRecord, readGames } from "hansu";

/** One text is read far faster than many, but every tree of a batch is in memory at once. */
const BATCH_SIZE = 100;

/** Reads stored records a few at a time. One that is damaged comes with no record. */
export function* readInBatches<Stored extends { readonly record: string }>(
  all: readonly Stored[],
): Generator<[Stored, GameRecord | undefined][]> {
  for (let start = 0; start < all.length; start += BATCH_SIZE) {
    const batch = all.slice(start, start + BATCH_SIZE);
    const games = batch.map(({ record }) => gameIn(record));
    const reading = readGames(JSON.stringify({ format: "hansu", version: 1, games }));
    const isWhole = reading.games.length === batch.length;
    yield batch.map((stored, index) => [
      stored,
      isWhole ? reading.games[index] : readGames(stored.record).games[0],
    ]);
  }
}

function gameIn(json: string): unknown {
  try {
    return JSON.parse(json).games[0];
  } catch {
    return null;
  }
}
