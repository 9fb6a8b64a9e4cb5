import { type Exports, instantiate } from "../generated/rules.js";
import packed from "../generated/rules.packed.json";
import { unpack } from "./unpack.ts";

let compiled: WebAssembly.Module | undefined;
let started: Exports | undefined;

/** The rules module's exports and its memory. The first call starts it. */
export function core(): Exports {
  started ??= freshCore();
  return started;
}

/** Another instance, whose memory is freed with it. */
export function freshCore(): Exports {
  compiled ??= new WebAssembly.Module(unpack(packed));
  return instantiate(compiled);
}
