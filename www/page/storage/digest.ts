import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** An id that is the same for the same contents, so that bringing them twice stores them once. */
export function idFor(...parts: (string | Uint8Array)[]): string {
  const hash = sha256.create();
  for (const part of parts) hash.update(typeof part === "string" ? utf8ToBytes(`${part}\n`) : part);
  return bytesToHex(hash.digest()).slice(0, 16);
}
