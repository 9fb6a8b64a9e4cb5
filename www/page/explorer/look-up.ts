import type { Game, Move } from "hansu";
import { RESULTS, type Result } from "../records/result.ts";
import { bucketOf, checkOf, ENTRY_WORDS, gameIn, hasherOf, plyIn, resultIn } from "./entry.ts";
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

/** Counts games by their results. One that comes several times in a row counts once. */
class Counter {
  readonly #counts = new Uint32Array(RESULTS.length);
  #lastPart = -1;
  #lastGame = -1;

  /** Returns whether the game is a new one. */
  add(part: number, place: number): boolean {
    if (part === this.#lastPart && gameIn(place) === this.#lastGame) return false;
    this.#lastPart = part;
    this.#lastGame = gameIn(place);
    (this.#counts[resultIn(place)] as number)++;
    return true;
  }

  get tally(): Tally {
    const byResult = RESULTS.map((result, index) => [result, this.#counts[index]]);
    const games = this.#counts.reduce((sum, count) => sum + count);
    return { ...Object.fromEntries(byResult), games };
  }
}

/** What a set's games did in a position. One that came back to it counts once for each move it tried. */
export async function lookUp(set: string, position: Game): Promise<PositionReport> {
  const game = position.clone();
  const hashNow = hasherOf(game);
  const hash = hashNow();
  const reading = readBuckets(set, bucketOf(hash));
  const byNext = new Map<number, { move: Move; counter: Counter }>();
  for (const move of game.legalMoves()) {
    game.play(move);
    byNext.set(checkOf(hashNow()), { move, counter: new Counter() });
    game.undo();
  }

  const check = checkOf(hash);
  const all = new Counter();
  const occurrences: Occurrence[] = [];
  // A game's entries stand together, in the order of its moves.
  const scan = (part: number, words: Int32Array) => {
    for (let at = 0; at < words.length; at += ENTRY_WORDS) {
      if (words[at] !== check) continue;
      const place = words[at + 2] as number;
      if (all.add(part, place)) occurrences.push(part * PLACES + place);
      byNext.get(words[at + 1] as number)?.counter.add(part, place);
    }
  };
  for (const { part, words } of await reading) scan(part, words);

  const moves = [...byNext.values()]
    .map(({ move, counter }) => ({ move, tally: counter.tally }))
    .filter(({ tally }) => tally.games > 0)
    .sort((one, other) => other.tally.games - one.tally.games);
  return { tally: all.tally, moves, occurrences };
}

export async function gamesAt(set: string, wanted: readonly Occurrence[]): Promise<FoundGame[]> {
  const places = wanted.map(unpack);
  const summaries = await readSomeSummaries(set, places);
  return summaries.flatMap((summary, at) => (summary ? { ...summary, ply: places[at]?.ply } : []));
}
