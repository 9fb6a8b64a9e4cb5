import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";

/** Returns the way to a database, which rejects where storage is forbidden and tries again when next called. */
export function connection(name: string, create: (database: IDBPDatabase) => void) {
  let opening: Promise<IDBPDatabase> | undefined;
  return async (): Promise<IDBPDatabase> => {
    opening ??= openDB(name, 1, {
      upgrade: create,
      // A later release, in another tab, must not wait for this one.
      blocking() {
        void opening?.then((open) => open.close());
        opening = undefined;
      },
      terminated() {
        opening = undefined;
      },
    });
    try {
      return await opening;
    } catch (error) {
      opening = undefined;
      throw error;
    }
  };
}

/**
 * One store of a database. Entries that do not fit `schema`, such as a later release's, are not
 * read and never written over. Those that fit keep any members that the schema does not name.
 */
export function checkedStore<Entry>(
  database: () => Promise<IDBPDatabase>,
  name: string,
  schema: v.GenericSchema<unknown, Entry>,
) {
  const fits = (value: unknown): value is Entry => v.is(schema, value);
  return {
    async get(key: IDBValidKey): Promise<Entry | undefined> {
      const stored: unknown = await (await database()).get(name, key);
      return fits(stored) ? stored : undefined;
    },

    async list(keys?: IDBKeyRange, most?: number): Promise<Entry[]> {
      const stored: unknown[] = await (await database()).getAll(name, keys, most);
      return stored.filter(fits);
    },

    /**
     * Reads one entry and writes what `change` makes of it, with no other tab's write in between.
     * Returns what was written, if anything. `change` is not called for an entry that does not fit.
     */
    async update(key: IDBValidKey, change: Change<Entry>): Promise<Entry | undefined> {
      const { store, done } = (await database()).transaction(name, "readwrite");
      const write = async () => {
        const stored: unknown = await store.get(key);
        const next = stored === undefined || fits(stored) ? change(stored) : undefined;
        if (next) await store.put(next);
        return next;
      };
      const [written] = await Promise.all([write(), done]);
      if (written) askToPersist();
      return written;
    },
  };
}

/** Gives the entry to write in place of `stored`, or nothing to leave that as it is. */
export type Change<Entry> = (stored: Entry | undefined) => Entry | undefined;

export function newestFirst(one: { updated: number }, other: { updated: number }): number {
  return other.updated - one.updated;
}

let hasAsked = false;

/** Asks the browser not to clear our storage by itself. Some ask the user, so it waits until there is something to keep. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
