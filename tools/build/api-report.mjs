import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ENTRIES } from "./library.mjs";
import { filesIn, root } from "./system.mjs";

export const API_REPORT = join(root, "tests/data/package/api-report.txt");

const COMMENT = /^ *\/\*\*.*?\*\/\n/gms;
const UNSEEN = /^(import .*| *private [\w ]+;| *#private;)\n/gm;

/** The built package's public surface: what each entry exports, and every type, without comments. */
export async function apiReport() {
  const dist = join(root, "dist");
  const parts = ["The public surface of the package. `./build.sh api` writes this file."];
  for (const name of Object.keys(ENTRIES)) {
    const module = await import(pathToFileURL(join(dist, `${name}.js`)).href);
    parts.push(`== ${name}.js\n${Object.keys(module).join("\n")}`);
  }
  for (const file of filesIn(join(dist, "types"))) {
    const text = readFileSync(join(dist, "types", file), "utf8");
    parts.push(`== ${file}\n${text.replace(COMMENT, "").replace(UNSEEN, "").trim()}`);
  }
  return `${parts.join("\n\n")}\n`;
}
