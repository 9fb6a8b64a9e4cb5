import { failure, hostText } from "./error.ts";
import { message } from "./messages.ts";
import type { Lang } from "./types.ts";

/**
 * Makes a loader for a chunk, from a literal `import()` that bundlers can follow. Keep the loader
 * in a constant. It rejects with `load-failed`, and its next call tries again.
 */
export function lazy<T>(load: () => Promise<T>): (lang: Lang) => Promise<T> {
  let loading: Promise<T> | undefined;
  let failures = 0;

  // Chromium and Firefox remember a failed import for good, but their error gives its address.
  function underNewAddress(error: unknown): Promise<T> {
    const failed = /dynamically imported module: (https?:\S+)$/.exec(String(error))?.[1];
    if (!failed || failures === 0) throw error;
    const address = `${failed}${failed.includes("?") ? "&" : "?"}retry=${failures}`;
    return import(address);
  }

  return async (lang) => {
    loading ??= load()
      .catch(underNewAddress)
      .catch((error) => {
        loading = undefined;
        failures++;
        throw error;
      });
    try {
      return await loading;
    } catch (cause) {
      throw failure("load-failed", lang, message("load-part", { cause: hostText(cause) }), {
        cause,
      });
    }
  };
}

/** `lazy` for each of a generated module's loaders, by name. */
export function lazyEach<T>(loaders: Record<string, () => Promise<T>>) {
  return new Map(Object.entries(loaders).map(([name, load]) => [name, lazy(load)]));
}
