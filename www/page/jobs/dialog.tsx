import { signal } from "@preact/signals";
import { texts } from "../i18n/texts.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog, showDialog } from "../ui/dialog.tsx";
import type { Input, JobName, Output } from "./jobs.ts";
import type { Progress } from "./progress.ts";
import { runJob } from "./run.ts";

const t = texts("common", "open");

export function ProgressBar({ label, progress }: { label: string; progress?: Progress }) {
  return (
    <label class="job-progress">
      {progress ? t("open-progress", { label, ...progress }) : label}
      <progress max={progress?.total} {...(progress && { value: progress.done })} />
    </label>
  );
}

/** Shows a long job's progress. Closing the dialog stops the job, and there is then no output. */
export async function runInDialog<Name extends JobName>(
  title: string,
  name: Name,
  input: Input<Name>,
): Promise<Output<Name> | undefined> {
  const progress = signal<Progress>();
  const stop = new AbortController();
  const view = () => (
    <Dialog title={title}>
      <ProgressBar label={t("open-working")} progress={progress.value} />
      <Button onClick={closeDialog}>{t("common-cancel")}</Button>
    </Dialog>
  );
  showDialog(view, () => stop.abort());
  const onProgress = (now: Progress) => {
    progress.value = now;
  };
  try {
    return await runJob(name, input, { onProgress, signal: stop.signal });
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw error;
  } finally {
    if (!stop.signal.aborted) closeDialog();
  }
}
