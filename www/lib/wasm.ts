import { type Exports, instantiate } from "../generated/rules.js";
import packed from "../generated/rules.packed.json";
import { instancesOf } from "./wasm-instances.ts";

export type Core = Exports;

const instances = /* @__PURE__ */ instancesOf(packed, instantiate);

/** The rules module's exports and its memory. The first call starts it. */
export const core: () => Core = instances.shared;

/** An instance of the rules module for work on a text of this length. */
export const coreFor: (length: number) => Core = instances.forLength;
