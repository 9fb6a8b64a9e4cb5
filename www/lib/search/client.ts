import coach from "../../generated/catalogues/coach.json";
import { fromWasm } from "../error.ts";
import { useCatalogue } from "../messages.ts";
import type { Lang } from "../types.ts";
import type { Task } from "./engine.ts";
import { Searcher } from "./searcher.ts";

export { assetsFor } from "../assets.ts";

useCatalogue(coach);

/** A file that the engine needs for a request, such as weights or an endgame table. */
export interface Asset {
  readonly name: string;
  /** Its bytes, as `unpack` takes them. */
  get(lang: Lang): Promise<string>;
}

export interface ThinkOptions<Progress> {
  /** The language of errors. */
  lang: Lang;
  signal?: AbortSignal | undefined;
  /** If it throws, the thinking stops and the request rejects with that error. */
  onProgress?: ((progress: Progress) => void) | undefined;
  assets?: readonly Asset[] | undefined;
}

let queue: Promise<unknown> = Promise.resolve();
let searcher: Searcher | undefined;

/** Puts a request to the one shared engine, after those that are already waiting. */
export function think<T, Progress = T>(
  request: object,
  { lang, signal, onProgress, assets = [] }: ThinkOptions<Progress>,
): Promise<T> {
  let cancel: (reason: unknown) => void;
  const abort = () => cancel(signal?.reason);

  const result = new Promise<T>((resolve, reject) => {
    if (signal?.aborted) return reject(signal.reason);
    const text = JSON.stringify(request);
    let cancelled = false;
    let thinking: Searcher | undefined;

    cancel = (reason) => {
      cancelled = true;
      reject(reason);
      thinking?.stop();
    };

    function report(progress: string): void {
      try {
        onProgress?.(JSON.parse(progress));
      } catch (error) {
        cancel(error);
      }
    }

    async function serve(): Promise<void> {
      if (cancelled) return;
      // A download that nobody waits for any more must not hold up the queue.
      const fetching = Promise.race([
        Promise.all(assets.map((asset) => fetchAsset(asset, lang))),
        result,
      ]);
      fetching.catch(() => {});
      if (!searcher || searcher.dead) searcher = await Searcher.start(lang);
      const { loaded } = searcher;
      const files = ((await fetching) as Task["files"]).filter(([name]) => !loaded.has(name));
      if (cancelled) return;
      thinking = searcher;
      const answer = await thinking.run({ request: text, files }, report, lang);
      thinking = undefined;
      resolve(readAnswer(answer, lang));
    }

    signal?.addEventListener("abort", abort);
    queue = queue.then(serve).catch(reject);
  });
  return result.finally(() => signal?.removeEventListener("abort", abort));
}

async function fetchAsset({ name, get }: Asset, lang: Lang): Promise<Task["files"][number]> {
  return [name, await get(lang)];
}

function readAnswer<T>(text: string, lang: Lang): T {
  const answer = JSON.parse(text);
  if (answer?.error) throw fromWasm(answer.error, lang);
  return answer;
}
