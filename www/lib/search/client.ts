import coach from "../../generated/catalogues/coach.json";
import type { SearchAnswer, SearchRequest } from "../../generated/types.ts";
import { toHansuError } from "../error.ts";
import { frozen } from "../frozen.ts";
import { format, type Message, useCatalogue } from "../messages.ts";
import type { Lang } from "../types.ts";
import { fetchAssets } from "./assets.ts";
import type { PackedFile } from "./engine.ts";
import { inTurn } from "./pool.ts";
import type { Searcher } from "./searcher.ts";

export { reviewInStretches } from "../review/stretches.ts";

useCatalogue(coach);

export interface ThinkOptions {
  /** The language of the answers and of errors. */
  lang: Lang;
  /** How many pieces are on the board. */
  pieces: number;
  signal?: AbortSignal | undefined;
  stop?: AbortSignal | undefined;
  /** If it throws, the thinking stops and the request rejects with that error. */
  onProgress?: ((soFar: SearchAnswer) => void) | undefined;
  /** When the request was made, by `performance.now()`. */
  askedAt: number;
}

/** Puts a request to an engine, after those that are already waiting. */
export function think(
  request: SearchRequest,
  { lang, pieces, signal, stop, onProgress, askedAt }: ThinkOptions,
): Promise<SearchAnswer | undefined> {
  let cancel: (reason: unknown) => void;
  const abort = () => cancel(signal?.reason);

  const result = new Promise<SearchAnswer | undefined>((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    let cancelled = false;
    let thinking: Searcher | undefined;

    cancel = (reason) => {
      cancelled = true;
      reject(reason);
      thinking?.stop();
    };

    function report(soFar: SearchAnswer): void {
      try {
        onProgress?.(worded(soFar, lang));
      } catch (error) {
        cancel(error);
      }
    }

    async function serve(getSearcher: (lang: Lang) => Promise<Searcher>) {
      if (cancelled) return;
      // A download that nobody waits for any more must not hold up the queue.
      const fetching = Promise.race([fetchAssets(request, { pieces, lang, stop }), result]);
      fetching.catch(() => {});
      const searcher = await getSearcher(lang);
      const files = (await fetching) as PackedFile[];
      if (cancelled) return;
      thinking = searcher;
      const task = { request: { ...request, waitedMs: performance.now() - askedAt }, files };
      const reply = await searcher.run(task, { report, stop, lang });
      thinking = undefined;
      if (reply.kind === "refused") throw toHansuError(reply.error, lang);
      return reply.answer && worded(reply.answer, lang);
    }

    signal?.addEventListener("abort", abort);
    inTurn(serve).then(resolve, reject);
  });
  return result.finally(() => signal?.removeEventListener("abort", abort));
}

/** The engine knows no language, so its answer's `message` is a `Message` until here. */
function worded(answer: SearchAnswer, lang: Lang): SearchAnswer {
  return frozen({ ...answer, message: format(lang, answer.message as unknown as Message) });
}
