import { type Signal, signal } from "@preact/signals";
import { type GameRecord, writeGames } from "hansu";
import { texts } from "../i18n/texts.ts";
import { titleOf } from "../records/tags.ts";
import { isKept, updateCollected } from "../storage/collections.ts";
import { forgetEdit, keepEdit, type Source, unsavedEdit } from "../storage/edits.ts";
import { updateGame } from "../storage/games.ts";
import { newId } from "../storage/saved-game.ts";
import { notSaving } from "../storage/status.ts";
import { updateStudy } from "../storage/studies.ts";
import { toast } from "../ui/toast.tsx";

const t = texts("analysis");

/** Saves a record where it came from, or else as a new analysis, and never over what another tab wrote. */
export class StudySaver {
  readonly #source: Signal<Source>;
  readonly #record: GameRecord;
  #revision: number;
  #queue = Promise.resolve();

  constructor(record: GameRecord, source: Source, revision: number) {
    this.#source = signal(source);
    this.#record = record;
    this.#revision = revision;
  }

  get source(): Source {
    return this.#source.value;
  }

  /** Settles once every save so far has been written, or has failed. */
  get saved(): Promise<void> {
    return this.#queue;
  }

  save(): void {
    const [kind, id = ""] = this.source;
    if (kind !== "study" && !(kind === "file" && isKept(id))) this.#becomeNewStudy();
    this.#keepEdit(writeGames([this.#record], "json"));
    this.#enqueue(() => this.#flush());
  }

  /** A played game keeps its own tags, and does not become an analysis for them. */
  saveTags(): void {
    const [kind, id = ""] = this.source;
    if (kind !== "game") return void this.save();
    const tags = { values: this.#record.tags, edited: Date.now() };
    this.#enqueue(async () => {
      const written = await updateGame(id, (stored) => stored && { ...stored, tags });
      if (!written) this.save();
    });
  }

  #enqueue(write: () => Promise<void>): void {
    this.#queue = this.#queue.then(async () => {
      try {
        await write();
        notSaving.value = false;
      } catch {
        notSaving.value = true;
      }
    });
  }

  #becomeNewStudy(): void {
    forgetEdit(this.source);
    this.#source.value = ["study", newId()];
    this.#revision = 0;
  }

  #keepEdit(record: string): void {
    keepEdit(this.source, { record, revision: this.#revision });
  }

  async #flush(): Promise<void> {
    for (let edit = unsavedEdit(this.source); edit; edit = unsavedEdit(this.source)) {
      const isWritten = await this.#write(edit.record);
      // The user may have gone on editing meanwhile.
      const latest = (unsavedEdit(this.source) ?? edit).record;
      if (isWritten) this.#revision++;
      else this.#becomeNewStudy();
      if (isWritten && latest === edit.record) forgetEdit(this.source);
      else this.#keepEdit(latest);
      if (!isWritten) toast(t("analysis-copied"));
    }
  }

  /** Writes nothing if another tab has changed the record, or deleted its collection. */
  async #write(record: string): Promise<boolean> {
    const [kind, id = "", number] = this.source;
    const changes = { record, revision: this.#revision + 1, updated: Date.now() };
    const about = {
      version: 1,
      id,
      variant: this.#record.variant,
      title: titleOf(this.#record),
    } as const;
    const { tags, result } = this.#record;
    const written = await (kind === "file"
      ? updateCollected(id, Number(number), (stored) =>
          stored?.revision === this.#revision ? { ...stored, ...changes, tags, result } : undefined,
        )
      : updateStudy(id, (stored) =>
          !stored || stored.revision === this.#revision
            ? { ...stored, ...about, ...changes }
            : undefined,
        ));
    return written !== undefined;
  }
}
