import { useLayoutEffect, useState } from "preact/hooks";

interface Loading<T> {
  readonly value?: T;
  readonly error?: unknown;
}

/** Runs `load` when the component appears, and again when `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): Loading<T> {
  const [state, setState] = useState<Loading<T>>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return state;
}
