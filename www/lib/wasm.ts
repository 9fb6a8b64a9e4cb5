import packed from "../generated/rules.bin";
import { type Exports, instantiate } from "../generated/rules.js";
import { unpack } from "./unpack.ts";

export { unpack };

let started: Exports | undefined;

/** The rules module's exports and its memory. The first call starts it. */
export function core(): Exports {
  started ??= instantiate(new WebAssembly.Module(unpack(packed)));
  return started;
}
