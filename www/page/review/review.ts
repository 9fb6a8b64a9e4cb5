import { signal } from "@preact/signals";
import type { Game, MoveReview, Side } from "hansu";
import { libraryLanguage } from "../i18n/texts.ts";
import { keepReview, keptReviewOf } from "./kept-review.ts";

/** A count of nodes gives a slow phone the same grades as a fast computer. */
export const EFFORT = { nodes: 200_000 };

/** The reviews of a game's moves, which arrive one by one. */
export class Review {
  readonly game: Game;
  readonly #moves = signal<readonly MoveReview[]>([]);
  readonly #error = signal<unknown>();
  readonly #run = signal<AbortController>();

  constructor(played: Game) {
    this.game = played.clone();
    this.game.lang = libraryLanguage();
    this.#moves.value = keptReviewOf(this.game);
  }

  get moves(): readonly MoveReview[] {
    return this.#moves.value;
  }

  get error(): unknown {
    return this.#error.value;
  }

  get isRunning(): boolean {
    return this.#run.value !== undefined;
  }

  get isComplete(): boolean {
    return this.moves.length === this.game.history.length;
  }

  get mistakes(): MoveReview[] {
    return this.moves.filter(isMistake);
  }

  /** The mean over the side's moves that were not forced, if it has made any. */
  accuracyOf(side: Side): number | undefined {
    const own = this.moves.filter(({ move, forced }) => move.side === side && !forced);
    return own.length > 0
      ? own.reduce((sum, { accuracy }) => sum + accuracy, 0) / own.length
      : undefined;
  }

  /** Goes on from the first move that has no review. */
  async start(): Promise<void> {
    if (this.isRunning || this.isComplete) return;
    this.#run.value = new AbortController();
    const { signal } = this.#run.value;
    this.#error.value = undefined;
    const onProgress = ({ review }: { review: MoveReview }) => {
      if (signal.aborted) return;
      this.#moves.value = [...this.moves, review];
      keepReview(this.game, this.moves);
    };
    try {
      await this.game.review({ ...EFFORT, from: this.moves.length, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.#error.value = error;
    }
    if (!signal.aborted) this.stop();
  }

  stop(): void {
    this.#run.value?.abort();
    this.#run.value = undefined;
  }
}

export function isMistake({ grade }: MoveReview): boolean {
  return grade === "mistake" || grade === "blunder";
}
