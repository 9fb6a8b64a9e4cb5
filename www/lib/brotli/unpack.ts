import { fromBase64 } from "../base64.ts";
import { builtin } from "../node.ts";
import { decodeBrotli } from "./decode.ts";

/** The bytes of a file imported with `?brotli`. tools/build/brotli.mjs explains the mask. */
export function unpackBrotli(packed: string): Uint8Array<ArrayBuffer> {
  const all = fromBase64(packed);
  const [mask, stream] = [all[0] as number, all.subarray(1)];
  // Node's own decoder halves the time to the first move.
  const bytes = builtin("zlib")?.brotliDecompressSync(stream) ?? decodeBrotli(stream);
  for (let i = 0; i < bytes.length; i++) bytes[i] = (bytes[i] as number) ^ mask;
  return bytes;
}
