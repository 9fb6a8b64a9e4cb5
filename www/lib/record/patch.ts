/** Puts back the code that tools/build/split.mjs has taken out of a wasm module. */

/** Three numbers of 32 bits: bytes of the module to keep, bytes of it to skip, bytes that follow. */
const HEADER_BYTES = 12;

/** A patch is a list of edits in the module's order, each a header and the bytes to put in. */
export function patched(module: Uint8Array, patch: Uint8Array): Uint8Array<ArrayBuffer> {
  const headers = new DataView(patch.buffer, patch.byteOffset, patch.length);
  const whole = new Uint8Array(module.length + patch.length);
  let length = 0;
  const append = (bytes: Uint8Array) => {
    whole.set(bytes, length);
    length += bytes.length;
  };
  let inModule = 0;
  let inPatch = 0;
  while (inPatch < patch.length) {
    const kept = headers.getUint32(inPatch);
    const skipped = headers.getUint32(inPatch + 4);
    const added = headers.getUint32(inPatch + 8);
    inPatch += HEADER_BYTES;
    append(module.subarray(inModule, inModule + kept));
    append(patch.subarray(inPatch, inPatch + added));
    inModule += kept + skipped;
    inPatch += added;
  }
  append(module.subarray(inModule));
  return whole.subarray(0, length);
}
