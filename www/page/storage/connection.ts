import { type IDBPDatabase, openDB } from "idb";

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
 * Reads one entry and writes what `change` makes of it, with no other tab's write in between.
 * Returns what was written: nothing, if `change` gave nothing.
 */
export async function update<T>(
  database: IDBPDatabase,
  storeName: string,
  key: IDBValidKey,
  change: (stored: T | undefined) => T | undefined,
): Promise<T | undefined> {
  const { store, done } = database.transaction(storeName, "readwrite");
  const write = async () => {
    const next = change(await store.get(key));
    if (next) await store.put(next);
    return next;
  };
  const [written] = await Promise.all([write(), done]);
  if (written) askToPersist();
  return written;
}

let hasAsked = false;

/** Asks the browser not to clear our storage by itself. Some ask the user, so it waits until there is something to keep. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
