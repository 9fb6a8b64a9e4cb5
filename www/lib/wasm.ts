import packed from "../generated/rules.bin?brotli";
import { type Exports, instantiate } from "../generated/rules.js";
import { unpackBrotli } from "./brotli/unpack.ts";

let compiled: WebAssembly.Module | undefined;
let started: Exports | undefined;

/** The rules module's exports and its memory. The first call starts it. */
export function core(): Exports {
  started ??= freshCore();
  return started;
}

/** Another instance, whose memory is freed with it. */
export function freshCore(): Exports {
  compiled ??= new WebAssembly.Module(unpackBrotli(packed));
  return instantiate(compiled);
}
