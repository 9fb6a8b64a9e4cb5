import { signal } from "@preact/signals";

/** Whether the last attempt to save failed. */
export const notSaving = signal(false);
