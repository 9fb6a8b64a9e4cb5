import type { Game, Move } from "hansu";
import type { Result } from "../records/result.ts";
import { bucketOf, checkOf, ENTRY_WORDS, gameIn, hasherOf, plyIn, resultIn } from "./entry.ts";
import { type GameSummary, readBuckets, readSummaries } from "./store.ts";

/** A number of games, and how many of them had each result. */
export type Tally = Record<Result | "games", number>;

/** A game that has been in a position, and the first ply at which it was. */
export interface Occurrence {
  readonly part: number;
  readonly index: number;
  readonly ply: number;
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

const emptyTally = (): Tally => ({ games: 0, first: 0, draw: 0, second: 0, none: 0 });

/** What a set's games did in a position. One that came back to it counts once for each move it tried. */
export async function lookUp(set: string, position: Game): Promise<PositionReport> {
  const game = position.clone();
  const hashNow = hasherOf(game);
  const hash = hashNow();
  const reading = readBuckets(set, bucketOf(hash));
  const byNext = new Map<number, { move: Move; tally: Tally; lastGame?: Occurrence }>();
  for (const move of game.legalMoves()) {
    game.play(move);
    byNext.set(checkOf(hashNow()), { move, tally: emptyTally() });
    game.undo();
  }

  const check = checkOf(hash);
  const tally = emptyTally();
  const occurrences: Occurrence[] = [];
  for (const { part, words } of await reading) {
    // A game's entries stand together, in the order of its moves.
    let current: Occurrence | undefined;
    for (let at = 0; at < words.length; at += ENTRY_WORDS) {
      if (words[at] !== check) continue;
      const place = words[at + 2] as number;
      if (current?.index !== gameIn(place)) {
        current = { part, index: gameIn(place), ply: plyIn(place) };
        occurrences.push(current);
        count(tally, place);
      }
      const next = byNext.get(words[at + 1] as number);
      if (!next || next.lastGame === current) continue;
      next.lastGame = current;
      count(next.tally, place);
    }
  }
  const moves = [...byNext.values()].filter(({ tally }) => tally.games > 0);
  moves.sort((one, other) => other.tally.games - one.tally.games);
  return { tally, moves, occurrences };
}

function count(tally: Tally, place: number): void {
  tally.games++;
  tally[resultIn(place)]++;
}

export async function gamesAt(set: string, places: readonly Occurrence[]): Promise<FoundGame[]> {
  const parts = [...new Set(places.map(({ part }) => part))];
  const summaries = await Promise.all(parts.map((part) => readSummaries(set, part)));
  return places.flatMap(({ part, index, ply }) => {
    const summary = summaries[parts.indexOf(part)]?.[index];
    return summary ? { ...summary, ply } : [];
  });
}
