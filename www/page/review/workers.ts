import { setWorkers } from "hansu";

/** Each worker has its own memory, which a phone is short of. */
const MOST_WORKERS = 4;

let jobs = 0;

/** Lets a job use several cores. The extra workers end with the last such job. */
export async function onSeveralWorkers<T>(job: () => Promise<T>): Promise<T> {
  jobs++;
  setWorkers(Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS));
  try {
    return await job();
  } finally {
    if (--jobs === 0) setWorkers(1);
  }
}
