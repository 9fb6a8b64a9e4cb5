import { builtin } from "./node.ts";

/** esbuild bundles a module that is required, but runs it only when the call is reached. */
declare function require(path: "./inflate.ts"): typeof import("./inflate.ts");

/** The bytes of a file that the build has packed: deflated, and in base64. */
export function unpack(packed: string): Uint8Array<ArrayBuffer> {
  // Node's own decoders more than halve the time to the first move.
  const zlib = builtin("zlib");
  const buffer = builtin("buffer");
  if (zlib && buffer) return zlib.inflateRawSync(buffer.Buffer.from(packed, "base64"));
  // fflate fills its tables as it loads, which would make every import of Hansu half as long again.
  return require("./inflate.ts").inflateBase64(packed);
}
