/** The positions of games as the index holds them. A bucket and a check are 39 bits of a position's hash. */

import { Game, variants } from "hansu";
import { RESULTS, type Result } from "../records/result.ts";

/** Raise it when an index made earlier would be read wrongly, or names an opening differently. */
const INDEX_VERSION = 4;

/** One position of one game. None of its numbers is negative. */
export interface Entry {
  readonly check: number;
  /** The check of the position that came next. */
  readonly next: number;
  readonly place: number;
}

export const BUCKETS = 256;
/** As many as a place has room for. */
export const MOST_GAMES_IN_PART = 1024;
/** In place of the next position's check, where the game stopped. */
export const NO_NEXT = 0;

/** The same pieces in two variants are two positions. Returns the hash of `game` as it then stands. */
export function hasherOf(game: Game): () => number {
  const variant = variants.findIndex(({ id }) => id === game.variant);
  return () => game.hash + variant;
}

export const checkOf = (hash: number) => hash & 0x7fffffff;
export const bucketOf = (hash: number) => Math.floor(hash / 2 ** 32) % BUCKETS;

/** From the low bits: the result (2), the game's index in its part (10), and the ply. */
export function placeOf(result: Result, game: number, ply: number): number {
  return RESULTS.indexOf(result) | (game << 2) | (ply << 12);
}

/** An index into `RESULTS`. */
export const resultIn = (place: number) => place & 3;
export const gameIn = (place: number) => (place >>> 2) % MOST_GAMES_IN_PART;
export const plyIn = (place: number) => place >>> 12;

/**
 * Three words for each entry. One that repeats the check and the next check before it is only its
 * place, inverted to make it negative. That keeps small the bucket of a start, which every game has.
 */
export function packBucket(entries: Entry[]): Int32Array {
  entries.sort((one, other) => one.check - other.check || one.next - other.next);
  const words: number[] = [];
  let last: Entry | undefined;
  for (const entry of entries) {
    if (entry.check === last?.check && entry.next === last.next) words.push(~entry.place);
    else words.push(entry.check, entry.next, entry.place);
    last = entry;
  }
  return Int32Array.from(words);
}

/** The places of one position in a packed bucket, by what came next, in the order in which they were entered. */
export function placesIn(words: Int32Array, check: number): { next: number; places: number[] }[] {
  const found = [];
  let end = 0;
  for (let start = 0; start < words.length; start = end) {
    end = start + 3;
    while (end < words.length && (words[end] as number) < 0) end++;
    if (words[start] !== check) continue;
    const places = [words[start + 2] as number];
    for (let at = start + 3; at < end; at++) places.push(~(words[at] as number));
    found.push({ next: words[start + 1] as number, places });
  }
  return found;
}

let form: string | undefined;

/** Differs in a release whose index, hashes or languages do. */
export function indexForm(): string {
  form ??= [
    INDEX_VERSION,
    Object.keys(variants[0]?.names ?? {}),
    variants.map(({ id }) => new Game(id).hash),
  ].join(" ");
  return form;
}
