import { inflateSync } from "fflate";
import { fromBase64 } from "./base64.ts";

/** The bytes of a `.bin` file, which the bundler embeds deflated and in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  return inflateSync(fromBase64(packed));
}
