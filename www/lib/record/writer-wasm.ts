/** The whole rules module, with the writers and links. The board must not import this. */

import { type Exports, instantiate } from "../../generated/rules.js";
import packed from "../../generated/rules.packed.json";
import patch from "../../generated/rules.patch.packed.json";
import { unpack } from "../unpack.ts";
import { instancesOf } from "../wasm-instances.ts";
import { patched } from "./patch.ts";

const instances = /* @__PURE__ */ instancesOf(packed, instantiate, (reduced) =>
  patched(reduced, unpack(patch)),
);

/** An instance for work on a text of this length. It holds none of the games. */
export function writerFor(length: number): Exports {
  return instances.forLength(length);
}
