/** The files in weights/ that a search needs. Each is a chunk, loaded when first needed. */

import type { SearchRequest } from "../../generated/types.ts";
import loaders from "../../generated/weights.ts";
import { lazyEach } from "../lazy.ts";
import type { Lang } from "../types.ts";
import { variantData } from "../variants.ts";
import type { PackedFile } from "./engine.ts";

const FULL_STRENGTH = 10;
/** The share of its time that a search on a clock waits for a file that it can do without. */
const PATIENCE = 1 / 50;
const LONGEST_WAIT_MS = 5000;

const CHUNKS = lazyEach(loaders);

interface Fetching {
  /** How many are on the board. */
  pieces: number;
  lang: Lang;
  stop: AbortSignal | undefined;
}

/**
 * The files for a request. An answer that must be repeatable needs them all. Any other does without
 * a table or a book that fails or is late, and that download goes on for a later request.
 */
export async function fetchAssets(
  { origin, limits }: SearchRequest,
  { pieces, lang, stop }: Fetching,
): Promise<PackedFile[]> {
  const { network, endgame } = variantData(origin.variant);
  const { level = FULL_STRENGTH, nodes, depth, clock, book } = limits;
  const usesTables = endgame && level === FULL_STRENGTH && pieces <= endgame.usedFrom;
  const tables = usesTables ? [endgame.results, endgame.distances] : [];
  // A variant with no book has no such chunk.
  const extras = book === true ? [...tables, `${origin.variant}-book`] : tables;
  const isRepeatable = nodes !== undefined || depth !== undefined;

  const files: PackedFile[] = [];
  async function download(name: string | null): Promise<void> {
    const packed = name && (await CHUNKS.get(name)?.(lang))?.default;
    if (packed) files.push({ name, packed });
  }

  const downloads = extras.map(download);
  const arrival = isRepeatable ? Promise.all(downloads) : Promise.allSettled(downloads);
  const timeLeft = clock ? clock.remainingMs + (clock.byoyomiMs ?? 0) : Infinity;
  const patienceMs = Math.min(timeLeft * PATIENCE, isRepeatable ? Infinity : LONGEST_WAIT_MS);
  await Promise.all([download(network), waitFor(arrival, stop, patienceMs)]);
  return files;
}

/** Settles as `work` does, unless `stop` or the end of `patienceMs` comes first. */
function waitFor(work: Promise<unknown>, stop: AbortSignal | undefined, patienceMs: number) {
  const waiting = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const givenUp = new Promise((giveUp) => {
    if (stop?.aborted) giveUp(undefined);
    stop?.addEventListener("abort", giveUp, { signal: waiting.signal });
    if (Number.isFinite(patienceMs)) timer = setTimeout(giveUp, patienceMs);
  });
  return Promise.race([work, givenUp]).finally(() => {
    clearTimeout(timer);
    waiting.abort();
  });
}
