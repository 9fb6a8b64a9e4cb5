import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CRATE_NOTICES } from "./crate-notices.mjs";
import { root } from "./system.mjs";

const LICENCES = {
  Hansu: "LICENSE",
  "The letters on Janggi pieces": "www/games/janggi/drawing/OFL.txt",
  fflate: "node_modules/fflate/LICENSE",
  "Floating UI": "node_modules/@floating-ui/dom/LICENSE",
  "Valibot (in the page only)": "node_modules/valibot/LICENSE.md",
  "noble-hashes (in the page and in hansu/svg)": "node_modules/@noble/hashes/LICENSE",
  "Preact (in the page only)": "node_modules/preact/LICENSE",
  "Preact Signals (in the page only)": "node_modules/@preact/signals/LICENSE",
  "idb (in the page only)": "node_modules/idb/LICENSE",
  "Workbox (in the page only)": "node_modules/workbox-core/LICENSE",
  "cli-progress (in the command only)": "node_modules/cli-progress/LICENSE.md",
  "string-width and the packages that it uses (in the command only)":
    "node_modules/string-width/license",
  "emoji-regex (in the command only)": "node_modules/emoji-regex/LICENSE-MIT.txt",
  // Its packages name this licence, but hold no copy of it.
  "Fluent, by Mozilla": "tools/build/Apache-2.0.txt",
};

const RUST = `== In the wasm: Rust's standard library

It is available under the MIT licence.
`;

/** The licences that go with every copy of a build. */
export function notices() {
  const texts = Object.entries(LICENCES).map(
    ([what, file]) => `== ${what}\n\n${readFileSync(join(root, file), "utf8").trim()}\n`,
  );
  return [...texts, RUST, readFileSync(CRATE_NOTICES, "utf8")].join("\n");
}
