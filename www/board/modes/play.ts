import { HansuError } from "../../lib/index.ts";
import type { Move, Side } from "../../lib/types.ts";
import type { Stage } from "../ui.ts";
import type { Arrival, Table } from "../game-tracker.ts";
import type { Mode } from "./mode.ts";

/** A reply that came at once would be easy to miss. */
const PAUSE_MS = 120;

/** A game between the user, the computer and the host. */
export class Play implements Mode {
  readonly #stage: Stage;
  readonly #table: Table;
  readonly #locked: boolean;
  #search: { readonly task: string; readonly game: object; readonly stop: AbortController } | null =
    null;
  #thinking = false;

  /** A `locked` board only shows the game. */
  constructor(stage: Stage, table: Table, locked: boolean) {
    this.#stage = stage;
    this.#table = table;
    this.#locked = locked;
  }

  get thinking(): boolean {
    return this.#thinking;
  }

  mayMove(side: Side): boolean {
    return !this.#locked && this.#stage.settings.movable.includes(side);
  }

  accept(move: Move, arrival: Arrival): boolean {
    this.#table.play(move, arrival);
    return true;
  }

  update(): void {
    const { game } = this.#table;
    const { settings, speech } = this.#stage;
    if (game.outcome && !this.#locked) {
      const again = { name: speech.text.newGame, choose: () => this.restart() };
      const offered = settings.computer.length > 0 ? again : undefined;
      this.#stage.tell("result", speech.outcome(game.outcome), offered);
    }
    if (this.#locked || game.outcome || !settings.computer.includes(game.turn)) {
      this.pause();
      return;
    }
    const task = `${settings.level} ${game.history.length} ${game.fen}`;
    if (this.#search?.task === task && this.#search.game === game) return;
    this.#search?.stop.abort();
    this.#search = { task, game, stop: new AbortController() };
    void this.#think(this.#search.stop.signal);
  }

  restart(): void {
    this.#table.rewind();
  }

  pause(): void {
    this.#search?.stop.abort();
    this.#search = null;
    this.#setThinking(false);
  }

  async #think(signal: AbortSignal): Promise<void> {
    // The host may go on changing the game, as when it takes two moves back.
    await null;
    if (signal.aborted) return;
    const { view, settings } = this.#stage;
    const { game } = this.#table;
    const earliest = performance.now() + view.busyMs + PAUSE_MS;
    this.#setThinking(true);
    let move: Move;
    try {
      ({ move } = await game.suggest({ level: settings.level, signal }));
    } catch (error) {
      if (!signal.aborted) this.#failed(error);
      return;
    }
    const timer = setTimeout(() => {
      this.#setThinking(false);
      if (!signal.aborted) this.#table.play(move, { source: "computer" });
    }, earliest - performance.now());
    if (signal.aborted) clearTimeout(timer);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  #failed(error: unknown): void {
    this.pause();
    const code = error instanceof HansuError ? error.code : "load-failed";
    const message = error instanceof Error ? error.message : `${error}`;
    const choose = () => {
      this.#stage.notices.hush();
      this.update();
    };
    this.#stage.say(message);
    this.#stage.tell("result", message, { name: this.#stage.speech.text.retry, choose });
    this.#stage.emit("error", { code, message, attribute: null });
  }

  #setThinking(thinking: boolean): void {
    if (thinking === this.#thinking) return;
    this.#thinking = thinking;
    this.#stage.thinking.hidden = !thinking || this.#stage.settings.controls === "none";
    this.#stage.emit("thinking", { thinking });
  }
}
