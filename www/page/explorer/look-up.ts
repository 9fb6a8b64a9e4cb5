import type { Game, Move } from "hansu";
import { RESULTS, type Result } from "../records/result.ts";
import {
  bucketOf,
  checkOf,
  gameIn,
  hasherOf,
  MOST_GAMES_IN_PART,
  placesIn,
  plyIn,
  resultIn,
} from "./entry.ts";
import { type GameSummary, readBuckets, readSomeSummaries } from "./store.ts";

/** A number of games, and how many of them had each result. */
export type Tally = Record<Result | "games", number>;

/**
 * A game that has been in a position, and the first ply at which it was: a part and a place in one
 * number. A start position has one for every game, and objects would take most of a look-up's time.
 */
export type Occurrence = number;

const PLACES = 2 ** 32;

export function unpack(occurrence: Occurrence): { part: number; index: number; ply: number } {
  const place = occurrence % PLACES;
  return { part: Math.floor(occurrence / PLACES), index: gameIn(place), ply: plyIn(place) };
}

export interface PositionReport {
  readonly tally: Tally;
  /** The most played first. */
  readonly moves: readonly { move: Move; tally: Tally }[];
  readonly occurrences: readonly Occurrence[];
}

export interface FoundGame extends GameSummary {
  readonly ply?: number | undefined;
}

/** `counts` are in the order of `RESULTS`. */
function tallyOf(counts: Uint32Array): Tally {
  const byResult = RESULTS.map((result, index) => [result, counts[index]]);
  return { ...Object.fromEntries(byResult), games: counts.reduce((sum, count) => sum + count) };
}

/** Adds places to the counts of their results. A game's places stand together, and count once. */
function countGames(places: readonly number[], counts: Uint32Array): void {
  let lastGame = -1;
  for (const place of places) {
    if (gameIn(place) !== lastGame) (counts[resultIn(place)] as number)++;
    lastGame = gameIn(place);
  }
}

const ABSENT = 2 ** 31 - 1;
const earliestByGame = new Int32Array(MOST_GAMES_IN_PART);

/** The earliest place of each game of a part, in the games' order. */
function firstPlaces(groups: readonly { places: readonly number[] }[]): number[] {
  earliestByGame.fill(ABSENT);
  for (const { places } of groups) {
    for (const place of places) {
      earliestByGame[gameIn(place)] = Math.min(place, earliestByGame[gameIn(place)] as number);
    }
  }
  const first = [];
  for (const place of earliestByGame) if (place !== ABSENT) first.push(place);
  return first;
}

/** What a set's games did in a position. One that came back to it counts once for each move it tried. */
export async function lookUp(set: string, position: Game): Promise<PositionReport> {
  const game = position.clone();
  const hashNow = hasherOf(game);
  const hash = hashNow();
  const reading = readBuckets(set, bucketOf(hash));
  const byNext = new Map<number, { move: Move; counts: Uint32Array }>();
  for (const move of game.legalMoves()) {
    game.play(move);
    byNext.set(checkOf(hashNow()), { move, counts: new Uint32Array(RESULTS.length) });
    game.undo();
  }

  const all = new Uint32Array(RESULTS.length);
  const occurrences: Occurrence[] = [];
  for (const { part, words } of await reading) {
    const groups = placesIn(words, checkOf(hash));
    if (groups.length === 0) continue;
    for (const { next, places } of groups) {
      const counts = byNext.get(next)?.counts;
      if (counts) countGames(places, counts);
    }
    const first = firstPlaces(groups);
    countGames(first, all);
    for (const place of first) occurrences.push(part * PLACES + place);
  }

  const moves = [...byNext.values()]
    .map(({ move, counts }) => ({ move, tally: tallyOf(counts) }))
    .filter(({ tally }) => tally.games > 0)
    .sort((one, other) => other.tally.games - one.tally.games);
  return { tally: tallyOf(all), moves, occurrences };
}

export async function gamesAt(set: string, wanted: readonly Occurrence[]): Promise<FoundGame[]> {
  const places = wanted.map(unpack);
  const summaries = await readSomeSummaries(set, places);
  return summaries.flatMap((summary, at) => (summary ? { ...summary, ply: places[at]?.ply } : []));
}
