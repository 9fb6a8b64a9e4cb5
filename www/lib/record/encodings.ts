/** The encodings' own wasm module. Their tables are large, so the board must not import this. */

import { instantiate } from "../../generated/encodings.js";
import packed from "../../generated/encodings.packed.json";
import { instancesOf } from "../wasm-instances.ts";

const instances = /* @__PURE__ */ instancesOf(packed, instantiate);

/** Without a label, the encoding is detected. Throws what the wasm throws. */
export function decode(bytes: Uint8Array, label?: string): string {
  return instances.forLength(bytes.length).decode(bytes, label);
}

/** Throws what the wasm throws. */
export function toCp949(text: string): Uint8Array {
  return instances.forLength(text.length).to_cp949(text);
}
