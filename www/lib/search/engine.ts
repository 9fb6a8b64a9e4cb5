import { instantiate } from "../../generated/search.js";

/** One request, with the files that the engine has not been given yet. */
export interface Task {
  request: string;
  files: [name: string, bytes: Uint8Array][];
}

/** After `crashed`, the engine must not be used again. */
export interface Reply {
  kind: "ready" | "progress" | "done" | "crashed";
  text: string;
}

/** Starts the search module in this thread, and returns the function that does a task. */
export function startEngine(module: WebAssembly.Module, reply: (reply: Reply) => void) {
  const engine = instantiate(module);
  return ({ request, files }: Task): void => {
    let last: Reply;
    try {
      for (const [name, bytes] of files) engine.load(name, bytes);
      const text = engine.think(request, (text: string) => reply({ kind: "progress", text }));
      last = { kind: "done", text };
    } catch (error) {
      last = { kind: "crashed", text: String(error) };
    }
    reply(last);
  };
}
