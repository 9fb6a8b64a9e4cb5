import { type Signal, signal } from "@preact/signals";
import { type GameRecord, writeGames } from "hansu";
import * as v from "valibot";
import { texts } from "../i18n/texts.ts";
import { isKept, updateCollected } from "../storage/collections.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { newId } from "../storage/saved-game.ts";
import { notSaving } from "../storage/saver.ts";
import { updateStudy } from "../storage/studies.ts";
import { toast } from "../ui/toast.tsx";
import { playersOf } from "./tags.ts";

const t = texts("analysis");

/**
 * Where a record came from, as the parts of its address: `study` and an id; `file`, an id and a
 * number; `game` and an id; `link` and its text; or a position.
 */
export type Source = readonly string[];

/** A record's text, and the stored revision that it was made from. */
const Edit = v.object({ record: v.string(), revision: v.number() });
export type Edit = v.InferOutput<typeof Edit>;

const editKey = (source: Source) => `edit.${source.join(".")}`;

/** This tab's last edit, if a reload or a failure kept it from the database. */
export function unsavedEdit(source: Source): Edit | undefined {
  return readLocal(editKey(source), Edit, "sessionStorage");
}

export function forgetEdit(source: Source): void {
  writeLocal(editKey(source), undefined, "sessionStorage");
}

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

  save(): void {
    const [kind, id = ""] = this.source;
    if (kind !== "study" && !(kind === "file" && isKept(id))) this.#becomeNewStudy();
    this.#keepEdit(writeGames([this.#record], "json"));
    this.#queue = this.#queue.then(async () => {
      try {
        await this.#flush();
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
    writeLocal(editKey(this.source), { record, revision: this.#revision }, "sessionStorage");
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
      title: playersOf(this.#record),
    } as const;
    const written = await (kind === "file"
      ? updateCollected(id, Number(number), (stored) =>
          stored?.revision === this.#revision ? { ...stored, ...changes } : undefined,
        )
      : updateStudy(id, (stored) =>
          !stored || stored.revision === this.#revision ? { ...about, ...changes } : undefined,
        ));
    return written !== undefined;
  }
}
