import { inflateSync, strToU8 } from "fflate";
import { builtin } from "./node.ts";

/** The bytes of a file that the build has packed: deflated, and in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  // Node's own inflater more than halves the time to the first move.
  const inflate = builtin("zlib")?.inflateRawSync ?? inflateSync;
  return inflate(strToU8(atob(packed), true));
}
