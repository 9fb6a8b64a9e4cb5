/** Runs one job, and is then ended by the page. */

import { JOBS, type JobName } from "./jobs.ts";
import type { Progress, Reply } from "./progress.ts";

/** Each report has the page drawn again. */
const MS_BETWEEN_REPORTS = 250;

const reply = (message: Reply) => postMessage(message);

let lastReport = -Infinity;

async function report(progress: Progress): Promise<void> {
  if (performance.now() - lastReport < MS_BETWEEN_REPORTS) return;
  lastReport = performance.now();
  reply({ progress });
}

addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    reply({ output: await JOBS[data.name](data.input, report) });
  } catch (thrown) {
    const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
    reply({ error: { name, message } });
  }
});
