// The worker's script. Its first message is the module, and the rest are orders.

import { builtin } from "../node.ts";
import { type Order, type Reply, type Source, startEngine } from "./engine.ts";

const port = builtin("worker_threads")?.parentPort ?? (self as unknown as MessagePort);
const reply = (message: Reply) => port.postMessage(message);

port.onmessageerror = () => reply({ kind: "crashed", cause: "a message could not be read" });
port.onmessage = ({ data: source }: MessageEvent<Source>) => {
  const run = startEngine(source, reply);
  port.onmessage = ({ data }: MessageEvent<Order>) => run(data);
};
