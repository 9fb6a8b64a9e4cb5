// The worker's script. Its first message is the compiled module, and the rest are tasks.

import { builtin } from "../node.ts";
import { type Reply, startEngine, type Task } from "./engine.ts";

const port = builtin("worker_threads")?.parentPort ?? (self as unknown as MessagePort);
const reply = (message: Reply) => port.postMessage(message);

port.onmessageerror = () => reply({ kind: "crashed", text: "a message could not be read" });
port.onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const run = startEngine(module, reply);
  port.onmessage = ({ data }: MessageEvent<Task>) => run(data);
  reply({ kind: "ready", text: "" });
};
