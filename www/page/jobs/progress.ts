export const GAMES_PER_REPORT = 100;

/** In games. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** A job waits for this, outside any transaction. It rejects if the job is to stop. */
export type Report = (progress: Progress) => Promise<void>;

/** What the worker says. */
export type Reply =
  | { readonly progress: Progress }
  | { readonly output: unknown }
  | { readonly error: { readonly name: string; readonly message: string } };
