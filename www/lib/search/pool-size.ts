/** How many workers there may be. It is apart from the pool, so that setting it loads nothing. */

import { failure } from "../error.ts";
import { message } from "../messages.ts";

const MOST_WORKERS = 256;

export const poolSize = { count: 1, onChange: () => {} };

/**
 * Lets up to `count` requests run side by side; 1 by default. Each worker starts when it is first
 * needed, and has a table of its own.
 */
export function setWorkers(count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > MOST_WORKERS) {
    throw failure("bad-option", "en", message("workers-count", { most: MOST_WORKERS }));
  }
  poolSize.count = count;
  poolSize.onChange();
}
