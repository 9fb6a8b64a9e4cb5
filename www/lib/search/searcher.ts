import type { SearchAnswer } from "../../generated/types.ts";
import { failure, hostText } from "../error.ts";
import { lazy } from "../lazy.ts";
import { message } from "../messages.ts";
import type { Lang } from "../types.ts";
import type { Reply, Result, Source, Task } from "./engine.ts";
import { HOSTS, type Host, type StartHost } from "./hosts.ts";

type OnProgress = (soFar: SearchAnswer) => void;

interface Running {
  report: OnProgress;
  /** Ends the thinking with the best answer so far. */
  stop: AbortSignal | undefined;
  lang: Lang;
}

/** An engine that shares no memory, and has not heard a stop after this long, never will. */
const STOP_HEARD_MS = 400;

const HALVES = [
  lazy(() => import("../../generated/search.first-half.json")),
  lazy(() => import("../../generated/search.second-half.json")),
];

/** The module as the first engine compiled it. */
let compiled: WebAssembly.Module | undefined;

/** One running engine, which does one task at a time. */
export class Searcher {
  /** The names of the files that it has been given. */
  readonly #loaded = new Set<string>();
  /** Once it has crashed or been stopped, a new one must take its place. */
  dead = false;
  #host: Host | undefined;
  #listener: ((reply: Reply) => void) | undefined;

  /** Starts one in the best place that works. It does not keep Node alive while it is idle. */
  static async start(lang: Lang): Promise<Searcher> {
    const halves = await Promise.all(HALVES.map((load) => load(lang)));
    const source = compiled ?? halves.map((half) => half.default).join("");
    let cause: unknown;
    for (const startHost of HOSTS) {
      try {
        return await new Searcher().#open(startHost, source);
      } catch (error) {
        cause = error;
      }
    }
    const text = message("search-not-started", { cause: hostText(cause) });
    throw failure("load-failed", lang, text, { cause });
  }

  /** The engine's answer. The promise rejects if it crashes or is ended. */
  async run(given: Task, { report, stop, lang }: Running): Promise<Result> {
    const files = given.files.filter(({ name }) => !this.#loaded.has(name));
    for (const { name } of files) this.#loaded.add(name);
    const task = { ...given, files };
    try {
      if (stop) return await this.#runUntil(stop, task, report);
      return (await this.#exchange(() => this.#host?.send(task), report)) as Result;
    } catch (cause) {
      const text = message("search-crashed", { cause: hostText(cause) });
      throw failure("load-failed", lang, text, { cause });
    }
  }

  /**
   * Without shared memory, a search that keeps no table never pauses to hear of a stop. Then the
   * engine is ended, and its last report is the answer.
   */
  async #runUntil(stop: AbortSignal, given: Task, report: OnProgress): Promise<Result> {
    const isShared = this.#host?.sharesMemory === true;
    const stopFlag = new Int32Array(isShared ? new SharedArrayBuffer(4) : new ArrayBuffer(4));
    const wantsProgress = given.request.wantsProgress || !isShared;
    const task = { ...given, request: { ...given.request, wantsProgress }, stopFlag };
    let latest: SearchAnswer | undefined;
    let timer: ReturnType<typeof setInterval> | undefined;

    const answerWithLatest = () => {
      if (!latest) return;
      this.#listener?.({ kind: "answered", answer: latest });
      this.stop();
    };
    const onStop = () => {
      Atomics.store(stopFlag, 0, 1);
      if (isShared) return;
      this.#host?.send("stop");
      timer = setInterval(answerWithLatest, STOP_HEARD_MS);
    };
    const onProgress = (soFar: SearchAnswer) => {
      latest = soFar;
      report(soFar);
    };

    if (stop.aborted) onStop();
    stop.addEventListener("abort", onStop);
    try {
      return (await this.#exchange(() => this.#host?.send(task), onProgress)) as Result;
    } finally {
      clearInterval(timer);
      stop.removeEventListener("abort", onStop);
    }
  }

  /** Ends it at once, busy or not. */
  stop(): void {
    this.#receive({ kind: "crashed", cause: "it was stopped" });
  }

  async #open(startHost: StartHost, source: Source): Promise<this> {
    await this.#exchange(() => {
      this.#host = startHost(source, (reply) => this.#receive(reply));
    });
    return this;
  }

  /** Does something that the engine answers, and waits for its last reply. */
  async #exchange(begin: () => void, onProgress?: OnProgress): Promise<Reply> {
    this.#host?.keepAlive?.(true);
    try {
      return await new Promise((resolve, reject) => {
        if (this.dead) throw new Error("it has ended");
        this.#listener = (reply) => {
          if (reply.kind === "progress") {
            if (reply.soFar) onProgress?.(reply.soFar);
          } else if (reply.kind === "crashed") reject(new Error(reply.cause));
          else resolve(reply);
        };
        begin();
      });
    } finally {
      this.#listener = undefined;
      this.#host?.keepAlive?.(false);
    }
  }

  #receive(reply: Reply): void {
    if (this.dead) return;
    if (reply.kind === "ready") compiled = reply.module;
    if (reply.kind === "crashed") {
      this.dead = true;
      this.#host?.stop();
    }
    this.#listener?.(reply);
  }
}
