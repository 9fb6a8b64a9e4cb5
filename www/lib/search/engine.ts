import { instantiate } from "../../generated/search.js";
import { unpack } from "../unpack.ts";

/**
 * The search module: packed, or compiled by an earlier engine. It and the files are unpacked here,
 * because that takes long enough to make a page stutter.
 */
export type Source = string | WebAssembly.Module;

/** One request, with the files that the engine has not been given yet. */
export interface Task {
  request: string;
  files: [name: string, packed: string][];
}

/** After `crashed`, the engine must not be used again. */
export interface Reply {
  kind: "ready" | "progress" | "done" | "crashed";
  text: string;
  /** With `ready`, the module for the next engine. */
  module?: WebAssembly.Module;
}

/** Starts the search module in this thread, and returns the function that does a task. */
export function startEngine(source: Source, reply: (reply: Reply) => void) {
  const module = typeof source === "string" ? new WebAssembly.Module(unpack(source)) : source;
  const engine = instantiate(module);
  reply({ kind: "ready", text: "", module });
  return ({ request, files }: Task): void => {
    let last: Reply;
    try {
      for (const [name, packed] of files) engine.load(name, unpack(packed));
      const text = engine.think(request, (text: string) => reply({ kind: "progress", text }));
      last = { kind: "done", text };
    } catch (error) {
      last = { kind: "crashed", text: String(error) };
    }
    reply(last);
  };
}
