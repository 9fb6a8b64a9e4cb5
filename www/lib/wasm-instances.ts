import { unpack } from "./unpack.ts";

/** Wasm memory never shrinks, so a longer text gets an instance of its own, which is then dropped. */
const MAX_SHARED_LENGTH = 200_000;

export interface Instances<Exports> {
  /** The one instance that lasts. */
  shared(): Exports;
  /** An instance for work on this many characters or bytes. */
  forLength(length: number): Exports;
}

/**
 * The module is unpacked and compiled when the first instance is asked for.
 * @param complete Puts back any code that the build has taken out of the module.
 */
export function instancesOf<Exports>(
  packed: string,
  instantiate: (module: WebAssembly.Module) => Exports,
  complete = (bytes: Uint8Array<ArrayBuffer>) => bytes,
): Instances<Exports> {
  let compiled: WebAssembly.Module | undefined;
  let lasting: Exports | undefined;

  function fresh(): Exports {
    compiled ??= new WebAssembly.Module(complete(unpack(packed)));
    return instantiate(compiled);
  }

  function shared(): Exports {
    lasting ??= fresh();
    return lasting;
  }

  return { shared, forLength: (length) => (length > MAX_SHARED_LENGTH ? fresh() : shared()) };
}
