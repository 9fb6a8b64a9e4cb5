import { inflateSync, strToU8 } from "fflate";

export function inflateBase64(packed: string): Uint8Array<ArrayBuffer> {
  return inflateSync(strToU8(atob(packed), true));
}
