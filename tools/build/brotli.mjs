import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { buildSync } from "esbuild";
import { cached } from "./cache.mjs";
import { BuildError, digest, root } from "./system.mjs";

/** They set the top bit, which turns ASCII into what no dictionary holds. The best come first. */
const MASKS = [0xff, 0xfe, 0xf0, 0xbf, 0xe0, 0xc0, 0xaa, 0x80];

/** The library's decoder, as the source of a module. */
export function decoderSource() {
  const entryPoints = [join(root, "www/lib/brotli/decode.ts")];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/**
 * Packs bytes for `unpackBrotli`: a mask, then the Brotli stream of the bytes XOR that mask.
 * The encoder cannot be told to leave its dictionary alone, but the mask hides all words from it.
 * @param {Uint8Array} bytes
 */
export async function packBrotli(bytes) {
  const source = decoderSource();
  const { decodeBrotli } = await import(`data:text/javascript,${encodeURIComponent(source)}`);

  /** @param {number} mask */
  function attempt(mask) {
    const masked = bytes.map((byte) => byte ^ mask);
    const stream = brotliCompressSync(masked);
    try {
      const decodes = Buffer.compare(decodeBrotli(stream), masked) === 0;
      return decodes ? Buffer.concat([Uint8Array.of(mask), stream]) : undefined;
    } catch {
      return undefined;
    }
  }

  const folder = cached("brotli", digest([bytes, source, String(MASKS)]), (draft) => {
    for (const mask of MASKS) {
      const packed = attempt(mask);
      if (packed) return writeFileSync(join(draft, "packed"), packed);
    }
    throw new BuildError("No mask gives a Brotli stream that the library reads: add to MASKS");
  });
  return readFileSync(join(folder, "packed"));
}
