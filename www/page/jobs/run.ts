import { type Input, JOBS, type JobName, type Output } from "./jobs.ts";
import type { Progress, Reply } from "./progress.ts";
import workerUrl from "./worker.ts?worker-url";

/** A job on no more games than this takes less time than starting a worker does. */
export const FEW_GAMES = 100;

interface Options {
  readonly isSmall?: boolean;
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
}

/** Runs a job in a worker of its own; or where none can start, here, with pauses for the page. */
export function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
  { isSmall, onProgress, signal }: Options,
): Promise<Output<Name>> {
  const runHere = () =>
    JOBS[name](input as never, async (progress) => {
      onProgress?.(progress);
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
    }) as Promise<Output<Name>>;
  const worker = isSmall ? undefined : startWorker();
  if (!worker) return runHere();
  return new Promise<Output<Name>>((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    // A job's own errors come as messages, so this is a script that was refused or did not load.
    worker.onerror = () => resolve(runHere());
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("error" in data) reject(Object.assign(new Error(), data.error));
      else resolve(data.output as Output<Name>);
    };
    worker.postMessage({ name, input });
  }).finally(() => worker.terminate());
}

function startWorker(): Worker | undefined {
  try {
    return workerUrl ? new Worker(workerUrl, { type: "module", name: "games" }) : undefined;
  } catch {
    return undefined;
  }
}
