import { type Exports, instantiate } from "../generated/rules.js";
import packed from "../generated/rules.packed.json";
import { instancesOf } from "./wasm-instances.ts";

/** The code of the other exports is not in this download. `record/writer-wasm.ts` has it. */
export type Core = Omit<Exports, "read_link" | "write_games" | "write_link">;

const instances = /* @__PURE__ */ instancesOf(packed, instantiate);

/** The rules module's exports and its memory. The first call starts it. */
export const core: () => Core = instances.shared;

/** An instance of the rules module for work on a text of this length. */
export const coreFor: (length: number) => Core = instances.forLength;
