const SECONDS = 1;

/** The CPU time of this process, with all its threads. */
export function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * How much is done in a CPU-second, after a warm-up.
 * @param {() => number | Promise<number>} work Returns how much it did.
 * @param {{ prepare?: () => void, clock?: () => number }} [options] `prepare` is not timed.
 */
export async function rate(work, { prepare, clock = cpuSeconds } = {}) {
  /** @param {number} budget */
  async function repeat(budget) {
    let count = 0;
    let seconds = 0;
    while (seconds < budget) {
      prepare?.();
      const started = clock();
      count += await work();
      seconds += clock() - started;
    }
    return count / seconds;
  }
  await repeat(SECONDS / 2);
  return repeat(SECONDS);
}
