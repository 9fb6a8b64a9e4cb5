import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { remake, write } from "./system.mjs";

/**
 * Writes a file's bytes as one JSON string, deflated and in base64, for www/lib/unpack.ts.
 * @param {string} source
 * @param {string} path
 */
export function writePacked(source, path) {
  remake(path, [source], () => {
    const deflated = deflateRawSync(readFileSync(source), { level: 9, memLevel: 9 });
    write(path, JSON.stringify(deflated.toString("base64")));
  });
}
