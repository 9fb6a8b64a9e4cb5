import { HansuError } from "./error.ts";

/**
 * Makes a loader for a chunk, from a literal `import()` that bundlers can follow. Keep the loader
 * in a constant. It rejects with `load-failed`, and its next call tries again.
 */
export function lazy<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  let failures = 0;

  // Chromium and Firefox remember a failed import for good, but their error gives its address.
  function underNewAddress(error: unknown): Promise<T> {
    const failed = /dynamically imported module: (https?:\S+)$/.exec(String(error))?.[1];
    if (!failed || failures === 0) throw error;
    const address = `${failed}${failed.includes("?") ? "&" : "?"}retry=${failures}`;
    return import(address);
  }

  return () => {
    loading ??= load()
      .catch(underNewAddress)
      .catch((error) => {
        loading = undefined;
        failures++;
        throw loadFailed("A part of Hansu did not load", error);
      });
    return loading;
  };
}

/** A `load-failed` error that names its cause. */
export function loadFailed(what: string, cause: unknown): HansuError {
  if (cause instanceof HansuError) return cause;
  const why = cause instanceof Error ? cause.message : String(cause);
  return new HansuError("load-failed", `${what}: ${why}`, { cause });
}
