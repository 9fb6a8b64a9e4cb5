/**
 * A position of a game in the index, as three 32-bit words: its check, the check of the position
 * that came next, and its place. A bucket and a check are 39 bits of the position's hash.
 */

import { Game, variants } from "hansu";
import { RESULTS, type Result } from "../records/result.ts";

/** Raise it when an index made earlier would be read wrongly, or names an opening differently. */
const INDEX_VERSION = 3;

export const BUCKETS = 128;
export const ENTRY_WORDS = 3;
/** In place of the next position's check, where the game stopped. */
export const NO_NEXT = 0;

/** The same pieces in two variants are two positions. Returns the hash of `game` as it then stands. */
export function hasherOf(game: Game): () => number {
  const variant = variants.findIndex(({ id }) => id === game.variant);
  return () => game.hash + variant;
}

export const checkOf = (hash: number) => hash | 0;
export const bucketOf = (hash: number) => Math.floor(hash / 2 ** 32) % BUCKETS;

/** From the low bits: the result (2), the game's index in its part (10), and the ply. */
export function placeOf(result: Result, game: number, ply: number): number {
  return RESULTS.indexOf(result) | (game << 2) | (ply << 12);
}

/** An index into `RESULTS`. */
export const resultIn = (place: number) => place & 3;
export const gameIn = (place: number) => (place >>> 2) & 1023;
export const plyIn = (place: number) => place >>> 12;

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
