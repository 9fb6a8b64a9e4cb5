/** The searches of an engine protocol: thinking, pondering and analysing, one after another. */

import { Game, type Suggestion, type SuggestOptions } from "hansu";

export interface Search {
  readonly game: Game;
  /** What to search for, such as `lines` and `level`. */
  readonly options: SuggestOptions;
  /** For how long. While it ponders they do not apply yet. */
  readonly limits: SuggestOptions;
  /** Unless it is `think`, the answer waits for `stop`, or for `ponderHit`. */
  readonly mode: "think" | "ponder" | "analyze";
}

/** How a protocol words what a search finds. */
export interface Reporter {
  progress(found: Suggestion): void;
  /** Exactly once for each search. There is no answer where there is no move, or after an error. */
  done(found?: Suggestion): void;
  error(error: unknown): void;
}

interface Pending {
  readonly mode: Search["mode"];
  readonly stop: AbortController;
  readonly ponderHit: AbortController;
}

export class Thinker {
  readonly #pending = new Set<Pending>();
  #queue: Promise<void> = Promise.resolve();
  #needsPreparing = true;

  /** Starts a search, after those before it. Any of them that would never end is stopped. */
  start(search: Search | undefined, reporter: Reporter): void {
    this.#stopEndless();
    const mode = search?.mode ?? "think";
    const pending = { mode, stop: new AbortController(), ponderHit: new AbortController() };
    this.#pending.add(pending);
    this.#queue = this.#queue.then(async () => {
      const found = search && (await answer(search, pending, reporter).catch(reporter.error));
      this.#pending.delete(pending);
      reporter.done(found ?? undefined);
    });
  }

  stop(): void {
    for (const { stop } of this.#pending) stop.abort();
  }

  /** The opponent has made the expected move, so the limits now apply. */
  ponderHit(): void {
    for (const { ponderHit } of this.#pending) ponderHit.abort();
  }

  newGame(): void {
    this.#needsPreparing = true;
  }

  /** Before a new game, clears the table and loads the engine, which no clock should pay for. */
  async prepare(start: Game): Promise<void> {
    if (!this.#needsPreparing || this.#pending.size > 0) return;
    this.#needsPreparing = false;
    await start.suggest({ nodes: 1 });
  }

  /** Waits for the searches that have an end, and stops the others. */
  finish(): Promise<void> {
    this.#stopEndless();
    return this.#queue;
  }

  #stopEndless(): void {
    for (const { mode, stop, ponderHit } of this.#pending) {
      if (mode === "analyze" || (mode === "ponder" && !ponderHit.signal.aborted)) stop.abort();
    }
  }
}

async function answer(search: Search, pending: Pending, { progress }: Reporter) {
  const { game, options, limits, mode } = search;
  if (game.outcome) return undefined;
  const stop = pending.stop.signal;
  let reported: Suggestion | undefined;
  const onProgress = (found: Suggestion) => {
    reported = found;
    progress(found);
  };
  const think = (given: SuggestOptions) => game.suggest({ ...options, onProgress, stop, ...given });
  const thinkUntil = async (end: AbortSignal, given?: SuggestOptions) => {
    const ended = end.aborted || new Promise((resolve) => end.addEventListener("abort", resolve));
    const found = await think({ ...given, timeMs: Infinity, book: false, stop: end });
    await ended;
    return found;
  };

  let found: Suggestion;
  if (mode === "ponder") {
    found = await thinkUntil(AbortSignal.any([stop, pending.ponderHit.signal]));
    if (!stop.aborted) found = await think(limits);
  } else {
    found = await (mode === "analyze" ? thinkUntil(stop, limits) : think(limits));
  }
  if (found.nodes !== reported?.nodes) progress(found);
  return found;
}

/**
 * The game, or else its position afresh if a count or a repetition has ended it. The other program
 * is the referee, and may play on where Hansu's rules would stop.
 */
export function playable(game: Game): Game {
  if (!game.outcome) return game;
  const { variant, fen, rules, lang } = game;
  const afresh = new Game(variant, { fen, rules, lang });
  if (!afresh.outcome) return afresh;
  return new Game(variant, { fen, rules: { ...rules, adjudicate: false }, lang });
}
