/** The little that is used of Node's own modules. */
interface Builtins {
  buffer: { Buffer: { from(text: string, encoding: "base64"): Uint8Array } };
  worker_threads: WorkerThreads;
  zlib: { inflateRawSync(bytes: Uint8Array): Uint8Array<ArrayBuffer> };
}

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

/** One of Node's modules, fetched in the one way that bundlers for the browser do not notice. */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  const host = globalThis as { process?: { getBuiltinModule?(name: Name): Builtins[Name] } };
  return host.process?.getBuiltinModule?.(name);
}
