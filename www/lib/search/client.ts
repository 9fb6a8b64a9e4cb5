import coach from "../../generated/catalogues/coach.json";
import type { SearchAnswer, SearchRequest } from "../../generated/types.ts";
import { toHansuError } from "../error.ts";
import { frozen } from "../frozen.ts";
import { format, type Message, useCatalogue } from "../messages.ts";
import type { Lang } from "../types.ts";
import { fetchAsset } from "./assets.ts";
import type { PackedFile } from "./engine.ts";
import { Searcher } from "./searcher.ts";

export { assetsFor } from "./assets.ts";

useCatalogue(coach);

export interface ThinkOptions {
  /** The language of the answers and of errors. */
  lang: Lang;
  /** The names of the files that the engine needs. */
  assets: readonly string[];
  signal?: AbortSignal | undefined;
  /** If it throws, the thinking stops and the request rejects with that error. */
  onProgress?: ((soFar: SearchAnswer) => void) | undefined;
}

let queue: Promise<unknown> = Promise.resolve();
let searcher: Searcher | undefined;

/** Puts a request to the one shared engine, after those that are already waiting. */
export function think(
  request: SearchRequest,
  { lang, assets, signal, onProgress }: ThinkOptions,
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

    function report(soFar: SearchAnswer | undefined): void {
      try {
        if (soFar) onProgress?.(worded(soFar, lang));
      } catch (error) {
        cancel(error);
      }
    }

    async function serve(): Promise<void> {
      if (cancelled) return;
      const downloads = Promise.all(assets.map((name) => fetchAsset(name, lang)));
      // A download that nobody waits for any more must not hold up the queue.
      const fetching = Promise.race([downloads, result]);
      fetching.catch(() => {});
      if (!searcher || searcher.dead) searcher = await Searcher.start(lang);
      const { loaded } = searcher;
      const files = ((await fetching) as PackedFile[]).filter(({ name }) => !loaded.has(name));
      if (cancelled) return;
      thinking = searcher;
      const reply = await thinking.run({ request, files }, report, lang);
      thinking = undefined;
      if (reply.kind === "refused") throw toHansuError(reply.error, lang);
      resolve(reply.answer && worded(reply.answer, lang));
    }

    signal?.addEventListener("abort", abort);
    queue = queue.then(serve).catch(reject);
  });
  return result.finally(() => signal?.removeEventListener("abort", abort));
}

/** The engine knows no language, so its answer's `message` is a `Message` until here. */
function worded(answer: SearchAnswer, lang: Lang): SearchAnswer {
  return frozen({ ...answer, message: format(lang, answer.message as unknown as Message) });
}
