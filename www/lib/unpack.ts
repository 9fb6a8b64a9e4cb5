import { inflateSync } from "fflate";

/** The bytes of a `.bin` file, which the bundler embeds deflated and in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` with a callback is many times slower than this loop.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return inflateSync(bytes);
}
