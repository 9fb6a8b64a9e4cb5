import { Store } from "../store.ts";
import { putGame } from "./database.ts";
import { writeDraft } from "./drafts.ts";
import { newId, type SavedGame } from "./saved-game.ts";

/** Whether the last attempt to save a game failed. */
export const notSaving = new Store(false);

/** Saves one game, again and again, and never over what another tab wrote. */
export class Saver {
  readonly #writer = newId();
  readonly #opened: SavedGame;
  readonly #onCopy: () => void;
  #latest: SavedGame;
  #queue = Promise.resolve();

  /** `onCopy` is called when another tab has changed the game, and this one goes on as a copy. */
  constructor(opened: SavedGame, onCopy: () => void) {
    this.#opened = opened;
    this.#latest = opened;
    this.#onCopy = onCopy;
  }

  get latest(): SavedGame {
    return this.#latest;
  }

  /** Resolves, and never rejects, when the database has answered. */
  save(changes: Partial<SavedGame>): Promise<void> {
    const next = { ...this.#latest, ...changes, updated: Date.now() };
    // A game that nobody has moved in stays out of the list of games.
    const untouched =
      next.revision === 0 && next.game.moves.length <= next.opening && !next.outcome;
    this.#latest = untouched
      ? next
      : { ...next, writer: this.#writer, revision: next.revision + 1 };
    writeDraft(this.#latest);
    if (!untouched) this.#queue = this.#queue.then(() => this.#write());
    return this.#queue;
  }

  async #write(): Promise<void> {
    try {
      if (!(await putGame(this.#latest, (stored) => this.#isOurs(stored)))) {
        this.#latest = { ...this.#latest, id: newId() };
        writeDraft(this.#latest);
        await putGame(this.#latest, () => false);
        this.#onCopy();
      }
      notSaving.value = false;
    } catch {
      notSaving.value = true;
    }
  }

  /** Whether `stored` holds nothing that this page has not seen. */
  #isOurs(stored: SavedGame): boolean {
    const opened = this.#opened;
    if (stored.writer === this.#writer) return true;
    if (stored.writer === opened.writer && stored.revision <= opened.revision) return true;
    // Another tab that only turned the board, or ran its clock, is no reason for a copy.
    const isKnown = ({ game }: SavedGame) =>
      stored.game.moves.every((id, i) => id === game.moves[i]);
    return !stored.outcome && (isKnown(opened) || isKnown(this.#latest));
  }
}
