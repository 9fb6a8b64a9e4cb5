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
  /** For a request that can be stopped. The thinking ends once the one element is set. */
  readonly stopFlag?: Int32Array | undefined;
}

/** A task, or the word to set the present task's flag, where its memory is not shared. */
export type Order = Task | "stop";

/**
 * Where threads share no memory, an engine hears of a stop only between calls to the wasm. So it
 * pauses this often, if the search is one that can go on from its table.
 */
const SLICE_MS = 100;

/** How a task ends, unless the engine crashes. */
export type Result =
  { kind: "answered"; answer: SearchAnswer | undefined } | { kind: "refused"; error: WasmError };

/** `ready` brings the module for the next engine. After `crashed`, this one is of no more use. */
export type Reply =
  | Result
  | { kind: "ready"; module: WebAssembly.Module }
  | { kind: "progress"; soFar: SearchAnswer | undefined }
  | { kind: "crashed"; cause: string };

/** Starts the search module in this thread, and returns the function that takes its orders. */
export function startEngine(source: Source, reply: (reply: Reply) => void) {
  const module = typeof source === "string" ? new WebAssembly.Module(unpack(source)) : source;
  const engine = instantiate(module);
  const report = (soFar?: SearchAnswer) => reply({ kind: "progress", soFar });
  let presentFlag: Int32Array | undefined;

  async function thinkUntilStopped(request: SearchRequest, flag: Int32Array) {
    const isStopped = () => Atomics.load(flag, 0) !== 0;
    const isShared = !(flag.buffer instanceof ArrayBuffer);
    for (let resumes = false; ; resumes = true) {
      const sliceEnds = performance.now() + SLICE_MS;
      let isPaused = false;
      const answer = engine.think({ ...request, resumes }, report, (canResume) => {
        isPaused = !isShared && canResume && performance.now() >= sliceEnds;
        return isPaused || isStopped();
      });
      if (isPaused) await new Promise((resolve) => setTimeout(resolve));
      if (!isPaused || isStopped()) return answer;
    }
  }

  async function run({ request, files, stopFlag }: Task): Promise<Reply> {
    const arrived = performance.now();
    presentFlag = stopFlag;
    try {
      for (const { name, packed } of files) engine.load(name, unpack(packed));
      const timed = { ...request, waitedMs: (request.waitedMs ?? 0) + performance.now() - arrived };
      const answer = stopFlag
        ? await thinkUntilStopped(timed, stopFlag)
        : engine.think(timed, report, undefined);
      return { kind: "answered", answer };
    } catch (thrown) {
      if (thrown instanceof Error) return { kind: "crashed", cause: String(thrown) };
      return { kind: "refused", error: thrown as WasmError };
    }
  }

  reply({ kind: "ready", module });
  return (order: Order): void => {
    if (order === "stop") presentFlag?.fill(1);
    else void run(order).then(reply);
  };
}
