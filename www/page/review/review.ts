import { signal } from "@preact/signals";
import { type Game, type GameRecord, type MoveReview, type Side, turningPoint } from "hansu";
import { libraryLanguage } from "../i18n/texts.ts";
import type { Source } from "../storage/edits.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { StoredReview, storeReview } from "../storage/reviews.ts";
import { notSaving } from "../storage/status.ts";
import { fromStored, toStored } from "./stored-form.ts";
import { onSeveralWorkers } from "./workers.ts";

/** A count of nodes gives a slow phone the same grades as a fast computer. */
export const EFFORT = { nodes: 200_000 };

/** The reviews of a game's moves, which arrive one by one. */
export class Review {
  readonly record: GameRecord;
  readonly source: Source;
  readonly game: Game;
  readonly #moves = signal<readonly MoveReview[]>([]);
  readonly #error = signal<unknown>();
  readonly #run = signal<AbortController>();
  #isSaveDue = false;

  /** It goes on from the review that is `stored` with the game, or from the tab's last. */
  constructor(record: GameRecord, source: Source, stored: StoredReview | undefined) {
    this.record = record;
    this.source = source;
    this.game = record.game();
    this.game.lang = libraryLanguage();
    const kept = fromStored(this.game, stored);
    const ofTab = fromStored(this.game, readLocal("review", StoredReview, "sessionStorage"));
    this.#moves.value = kept.length >= ofTab.length ? kept : ofTab;
    if (ofTab.length > kept.length) this.#saveSoon();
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

  /** Where the game was lost, once every move is judged. */
  get turningPoint(): MoveReview | null {
    return this.isComplete ? turningPoint(this.record, this.moves) : null;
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
      this.#saveSoon();
    };
    try {
      const options = { ...EFFORT, from: this.moves.length, signal, onProgress };
      await onSeveralWorkers(() => this.game.review(options));
    } catch (error) {
      if (!signal.aborted) this.#error.value = error;
    }
    if (!signal.aborted) this.stop();
  }

  stop(): void {
    this.#run.value?.abort();
    this.#run.value = undefined;
  }

  /** Reviews arrive several at once, and are saved together. */
  #saveSoon(): void {
    if (this.#isSaveDue) return;
    this.#isSaveDue = true;
    queueMicrotask(() => {
      this.#isSaveDue = false;
      const stored = toStored(this.game, this.moves);
      writeLocal("review", stored, "sessionStorage");
      storeReview(this.source, stored).catch(() => {
        notSaving.value = true;
      });
    });
  }
}

export function isMistake({ grade }: Pick<MoveReview, "grade">): boolean {
  return grade === "mistake" || grade === "blunder";
}
