/** Runs one job, and is then ended by the page. */

import { JOBS, type JobName } from "./jobs.ts";
import type { Reply } from "./progress.ts";

const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  try {
    reply({ output: await JOBS[data.name](data.input, async (progress) => reply({ progress })) });
  } catch (thrown) {
    const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
    reply({ error: { name, message } });
  }
});
