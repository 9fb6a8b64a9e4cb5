import { type Signal, signal } from "@preact/signals";
import { forgetDeletion, writeDraft } from "../storage/drafts.ts";
import { updateGame } from "../storage/games.ts";
import { continues, isSamePlay, newId, type SavedGame } from "../storage/saved-game.ts";
import { notSaving } from "../storage/status.ts";

/** What may change with no move being made. */
type View = Pick<SavedGame, "orientation" | "clock" | "coachedPly" | "friend">;

/** Saves one game, again and again, and never over what another tab wrote. */
export class GameSaver {
  readonly #writer = newId();
  readonly #opened: SavedGame;
  readonly #onCopy: () => void;
  readonly #latest: Signal<SavedGame>;
  #queue = Promise.resolve();

  /** `onCopy` is called when another tab has changed the game, and this one goes on as a copy. */
  constructor(opened: SavedGame, onCopy: () => void) {
    this.#opened = opened;
    this.#latest = signal(opened);
    this.#onCopy = onCopy;
  }

  get latest(): SavedGame {
    return this.#latest.value;
  }

  /** Makes the game this tab's own, and stores any move that a reload kept from the database. */
  open(): void {
    writeDraft(this.latest);
    if (this.latest.revision > 0) this.#enqueue(() => this.#writePlay());
  }

  /** After a move, a take-back or the end of the game. A game that has had none stays out of the list of games. */
  savePlay(changes: Partial<SavedGame>): void {
    const revision = this.latest.revision + 1;
    this.#latest.value = {
      ...this.latest,
      ...changes,
      writer: this.#writer,
      revision,
      updated: Date.now(),
    };
    forgetDeletion(this.latest.id);
    writeDraft(this.latest);
    this.#enqueue(() => this.#writePlay());
  }

  /** Changes no date, makes no copy, and leaves alone a game that another tab has changed or deleted. */
  saveView(changes: Partial<View>): void {
    this.#latest.value = { ...this.latest, ...changes };
    const latest = this.latest;
    writeDraft(latest);
    if (latest.revision === 0) return;
    this.#enqueue(() =>
      updateGame(latest.id, (stored) =>
        stored && isSamePlay(stored, latest) ? { ...stored, ...changes } : undefined,
      ),
    );
  }

  #enqueue(write: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(write).then(
      () => {},
      () => {
        notSaving.value = true;
      },
    );
  }

  async #writePlay(): Promise<void> {
    // This stays so if what is stored cannot be read.
    let isConflict = true;
    await updateGame(this.latest.id, (stored) => {
      const isSaved = stored && isSamePlay(stored, this.latest);
      isConflict = stored !== undefined && !isSaved && !this.#isOurs(stored);
      if (isSaved || isConflict) return undefined;
      return stored?.tags ? { ...this.latest, tags: stored.tags } : this.latest;
    });
    if (isConflict) {
      this.#latest.value = { ...this.latest, id: newId() };
      writeDraft(this.latest);
      await updateGame(this.latest.id, () => this.latest);
      this.#onCopy();
    }
    notSaving.value = false;
  }

  /** Whether `stored` holds nothing that this page has not seen. */
  #isOurs(stored: SavedGame): boolean {
    const opened = this.#opened;
    if (stored.writer === this.#writer) return true;
    if (stored.writer === opened.writer && stored.revision <= opened.revision) return true;
    return (
      !stored.outcome && [opened, this.latest].some(({ game }) => continues(game, stored.game))
    );
  }
}
