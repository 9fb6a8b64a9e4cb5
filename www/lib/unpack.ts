import { inflateSync, strToU8 } from "fflate";
import { builtin } from "./node.ts";

/** The bytes of a file that the build has packed: deflated, and in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  // Node's own decoders more than halve the time to the first move.
  const zlib = builtin("zlib");
  const buffer = builtin("buffer");
  if (zlib && buffer) return zlib.inflateRawSync(buffer.Buffer.from(packed, "base64"));
  return inflateSync(strToU8(atob(packed), true));
}
