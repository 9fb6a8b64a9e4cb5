/** The little that is used of `node:worker_threads`. */
interface WorkerThreads {
  Worker: new (
    source: string,
    options: { eval: true; execArgv: string[] },
  ) => {
    on(event: "message" | "error" | "exit", listener: (value: never) => void): void;
    postMessage(message: unknown): void;
    ref(): void;
    unref(): void;
    terminate(): void;
  };
  parentPort: MessagePort | null;
}

/** Node's threads, fetched in the one way that bundlers for the browser do not notice. */
export function workerThreads(): WorkerThreads | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(id: string): WorkerThreads } };
  return host.process?.getBuiltinModule?.("worker_threads");
}
