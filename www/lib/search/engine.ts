import { instantiate } from "../../generated/search.js";
import type { SearchAnswer, SearchRequest, WasmError } from "../../generated/types.ts";
import { unpack } from "../unpack.ts";

/**
 * The search module: packed, or compiled by an earlier engine. It and the files are unpacked here,
 * because that takes long enough to make a page stutter.
 */
export type Source = string | WebAssembly.Module;

export interface PackedFile {
  readonly name: string;
  readonly packed: string;
}

/** One request, with the files that the engine has not been given yet. */
export interface Task {
  readonly request: SearchRequest;
  readonly files: readonly PackedFile[];
}

/** How a task ends, unless the engine crashes. */
export type Result =
  { kind: "answered"; answer: SearchAnswer | undefined } | { kind: "refused"; error: WasmError };

/** `ready` brings the module for the next engine. After `crashed`, this one is of no more use. */
export type Reply =
  | Result
  | { kind: "ready"; module: WebAssembly.Module }
  | { kind: "progress"; soFar: SearchAnswer | undefined }
  | { kind: "crashed"; cause: string };

/** Starts the search module in this thread, and returns the function that does a task. */
export function startEngine(source: Source, reply: (reply: Reply) => void) {
  const module = typeof source === "string" ? new WebAssembly.Module(unpack(source)) : source;
  const engine = instantiate(module);

  function run({ request, files }: Task): Reply {
    try {
      for (const { name, packed } of files) engine.load(name, unpack(packed));
      const answer = engine.think(request, (soFar) => reply({ kind: "progress", soFar }));
      return { kind: "answered", answer };
    } catch (thrown) {
      if (thrown instanceof Error) return { kind: "crashed", cause: String(thrown) };
      return { kind: "refused", error: thrown as WasmError };
    }
  }

  reply({ kind: "ready", module });
  return (task: Task): void => reply(run(task));
}
