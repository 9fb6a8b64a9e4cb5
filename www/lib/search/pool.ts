/** The queue of requests, and the engines that serve it. */

import type { Lang } from "../types.ts";
import { poolSize } from "./pool-size.ts";
import { Searcher } from "./searcher.ts";

/** One turn in the queue. */
type Job<T> = (getSearcher: (lang: Lang) => Promise<Searcher>) => Promise<T>;

const waiting: ((free: Searcher | undefined) => void)[] = [];
/** The last one has the freshest table, so it is taken first. */
const idle: Searcher[] = [];
let busy = 0;

poolSize.onChange = serveWaiting;

/** Does a job, once those before it have begun and a worker is free. */
export async function inTurn<T>(job: Job<T>): Promise<T> {
  let searcher = await new Promise<Searcher | undefined>((resolve) => {
    waiting.push(resolve);
    serveWaiting();
  });
  try {
    return await job(async (lang) => {
      if (!searcher || searcher.dead) searcher = await Searcher.start(lang);
      return searcher;
    });
  } finally {
    if (searcher && !searcher.dead) idle.push(searcher);
    busy--;
    serveWaiting();
  }
}

function serveWaiting(): void {
  while (idle.length > 0 && busy + idle.length > poolSize.count) idle.shift()?.stop();
  while (waiting.length > 0 && busy < poolSize.count) {
    busy++;
    waiting.shift()?.(idle.pop());
  }
}
