import source from "../../generated/search.worker.json";
import { builtin } from "../node.ts";
import { type Order, type Reply, type Source, startEngine } from "./engine.ts";

/** A place where the engine runs. It replies `ready` once it has started, or else `crashed`. */
export interface Host {
  send(order: Order): void;
  /** Whether the engine sees a write to a `SharedArrayBuffer` while it thinks. */
  readonly sharesMemory: boolean;
  stop(): void;
  /** Whether it keeps Node from exiting. */
  keepAlive?(alive: boolean): void;
}

/** Throws where that kind of host does not exist or is forbidden. */
export type StartHost = (module: Source, reply: (reply: Reply) => void) => Host;

const nodeWorker: StartHost = (module, reply) => {
  const threads = builtin("worker_threads");
  if (!threads) throw new Error("this is not Node");
  // The program's own flags, such as --import, are not meant for this script.
  const worker = new threads.Worker(source, { eval: true, execArgv: [] });
  worker.on("message", reply);
  worker.on("error", (error) => reply({ kind: "crashed", cause: String(error) }));
  worker.on("exit", () => reply({ kind: "crashed", cause: "its thread exited" }));
  worker.postMessage(module);
  return {
    send: (order) => worker.postMessage(order),
    sharesMemory: typeof SharedArrayBuffer === "function",
    stop: () => worker.terminate(),
    keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
  };
};

let blobAddress: string | undefined;

// A Blob has the page's origin, so it also works from a CDN and from file://.
const webWorker: StartHost = (module, reply) => {
  blobAddress ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(blobAddress, { name: "hansu" });
  worker.onmessage = ({ data }) => reply(data);
  worker.onmessageerror = () => reply({ kind: "crashed", cause: "a message could not be read" });
  worker.onerror = (event) => {
    event.preventDefault();
    reply({ kind: "crashed", cause: event.message ?? "its worker was refused" });
  };
  try {
    worker.postMessage(module);
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return {
    send: (order) => worker.postMessage(order),
    sharesMemory: globalThis.crossOriginIsolated === true,
    stop: () => worker.terminate(),
  };
};

const callingThread: StartHost = (module, reply) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;
  const run = startEngine(module, (message) => {
    reply(message);
    // A search in this thread can be aborted from a progress callback, and throwing ends it.
    if (stopped && message.kind === "progress") throw new Error("stopped");
  });
  return {
    send(order) {
      if (order === "stop") run(order);
      // The pause lets the page draw, and lets an abort arrive, before the thread is taken.
      else timer = setTimeout(() => run(order), 20);
    },
    sharesMemory: false,
    stop() {
      stopped = true;
      run("stop");
      clearTimeout(timer);
    },
  };
};

/** Best first. */
export const HOSTS: readonly StartHost[] = [nodeWorker, webWorker, callingThread];
