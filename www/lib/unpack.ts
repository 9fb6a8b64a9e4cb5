import { inflateSync } from "fflate";
import { builtin } from "./node.ts";

/** The bytes of a `.bin` file, which the bundler embeds deflated and in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` with a callback is many times slower than this loop.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  // Native code saves a third of the time to the first move.
  return builtin("zlib")?.inflateRawSync(bytes) ?? inflateSync(bytes);
}
