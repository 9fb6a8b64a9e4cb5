import { useLayoutEffect, useReducer } from "preact/hooks";

export interface Source {
  subscribe(listener: () => void): () => void;
}

/** A value that tells its listeners when it is replaced. */
export class Store<T> implements Source {
  #value: T;
  readonly #listeners = new Set<() => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** Renders the component again after each change to `source`. Returns a count of the changes. */
export function useChanges(source: Source): number {
  const [changes, count] = useReducer<number, void>((changes) => changes + 1, 0);
  useLayoutEffect(() => source.subscribe(() => count()), [source]);
  return changes;
}

export function useStore<T>(store: Store<T>): T {
  useChanges(store);
  return store.value;
}
