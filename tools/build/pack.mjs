import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { deflateAsync } from "@gfx/zopfli";
import { remake, write } from "./system.mjs";

/** @typedef {(bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>} Deflate */

/** @type {Deflate} */
export const deflateQuickly = (bytes) => deflateRawSync(bytes, { level: 9, memLevel: 9 });

/**
 * Takes seconds for each megabyte, and saves a twentieth.
 * @type {Deflate}
 */
export const deflateThoroughly = (bytes) => deflateAsync(bytes, { numiterations: 1 });

/**
 * Takes twice as long again, and saves another half a percent. It is for what every page loads.
 * @type {Deflate}
 */
export const deflateUtterly = (bytes) =>
  deflateAsync(bytes, { numiterations: 5, blocksplittingmax: 0 });

/**
 * Writes a file's bytes as one JSON string, deflated and in base64, for www/lib/unpack.ts.
 * @param {string} source
 * @param {string} path
 */
export function writePacked(source, path, deflate = deflateQuickly) {
  return remake(path, [source, fileURLToPath(import.meta.url)], async () => {
    const deflated = Buffer.from(await deflate(readFileSync(source)));
    write(path, JSON.stringify(deflated.toString("base64")));
  });
}
