import packed from "../../generated/search.packed.json";
import type { SearchAnswer } from "../../generated/types.ts";
import { failure, hostText } from "../error.ts";
import { message } from "../messages.ts";
import type { Lang } from "../types.ts";
import type { Reply, Result, Source, Task } from "./engine.ts";
import { HOSTS, type Host, type StartHost } from "./hosts.ts";

type OnProgress = (soFar: SearchAnswer | undefined) => void;

let source: Source = packed;

/** One running engine, which does one task at a time. */
export class Searcher {
  /** The names of the files that it has been given. */
  readonly loaded = new Set<string>();
  /** Once it has crashed or been stopped, a new one must take its place. */
  dead = false;
  #host: Host | undefined;
  #listener: ((reply: Reply) => void) | undefined;

  /** Starts one in the best place that works. It does not keep Node alive while it is idle. */
  static async start(lang: Lang): Promise<Searcher> {
    let cause: unknown;
    for (const startHost of HOSTS) {
      try {
        return await new Searcher().#open(startHost);
      } catch (error) {
        cause = error;
      }
    }
    const text = message("search-not-started", { cause: hostText(cause) });
    throw failure("load-failed", lang, text, { cause });
  }

  /** The engine's answer. The promise rejects if it crashes or is stopped. */
  async run(task: Task, onProgress: OnProgress, lang: Lang): Promise<Result> {
    for (const { name } of task.files) this.loaded.add(name);
    try {
      return (await this.#exchange(() => this.#host?.send(task), onProgress)) as Result;
    } catch (cause) {
      const text = message("search-crashed", { cause: hostText(cause) });
      throw failure("load-failed", lang, text, { cause });
    }
  }

  /** Ends it at once, busy or not. */
  stop(): void {
    this.#receive({ kind: "crashed", cause: "it was stopped" });
  }

  async #open(startHost: StartHost): Promise<this> {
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
          if (reply.kind === "progress") onProgress?.(reply.soFar);
          else if (reply.kind === "crashed") reject(new Error(reply.cause));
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
    if (reply.kind === "ready") source = reply.module;
    if (reply.kind === "crashed") {
      this.dead = true;
      this.#host?.stop();
    }
    this.#listener?.(reply);
  }
}
