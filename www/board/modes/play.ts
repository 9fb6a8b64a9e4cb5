import { HansuError } from "../../lib/error.ts";
import type { RecordNode } from "../../lib/record-node.ts";
import type { Move, Side } from "../../lib/types.ts";
import type { GameTracker, MoveOrigin, Snapshot } from "../game-tracker.ts";
import type { BoardUi } from "../ui.ts";
import type { Mode } from "./mode.ts";
import { type Navigation, RecordPanel } from "./record-panel.ts";

/** A reply that came at once would be easy to miss. */
const PAUSE_MS = 120;
/** On a clock, the wait for that pause and for an animation takes at most this share of the time. */
const PAUSE_SHARE = 1 / 100;
/** However long the clock, a person is not kept waiting for longer. */
const LONGEST_THINKING_MS = 5000;

/** A game between the user, the computer and the host. */
export class PlayMode implements Mode, Navigation {
  readonly #ui: BoardUi;
  readonly #tracker: GameTracker;
  readonly #locked: boolean;
  /** The search that is running. `task` tells whether an update asks for the same one. */
  #search: { readonly task: string; readonly game: object; readonly stop: AbortController } | null =
    null;
  #thinking = false;
  #panel: RecordPanel | undefined;
  /** The moves as a record, for the panel. `of` tells which they are. */
  #listed: { readonly of: Snapshot; readonly nodes: readonly RecordNode[] } | undefined;

  /** A `locked` board only shows the game. */
  constructor(ui: BoardUi, tracker: GameTracker, locked: boolean) {
    this.#ui = ui;
    this.#tracker = tracker;
    this.#locked = locked;
  }

  get thinking(): boolean {
    return this.#thinking;
  }

  get panel(): HTMLElement | undefined {
    if (this.#ui.settings.controls !== "moves") return undefined;
    this.#panel ??= new RecordPanel(this.#ui, this);
    return this.#panel.element;
  }

  mayMove(side: Side): boolean {
    return (
      !this.#locked && !this.#tracker.isLookingBack && this.#ui.settings.movable.includes(side)
    );
  }

  step(plies: number): void {
    this.goTo(this.#tracker.ply + plies);
  }

  choose({ ply }: RecordNode): void {
    this.goTo(ply);
  }

  goTo(ply: number): void {
    this.#tracker.lookAt(ply);
  }

  accept(move: Move, origin: MoveOrigin): boolean {
    this.#tracker.play(move, origin);
    return true;
  }

  update(): void {
    const { game } = this.#tracker;
    const { settings, wording } = this.#ui;
    if (settings.controls === "moves") this.#updatePanel();
    if (this.#tracker.isLookingBack) {
      const back = { name: wording.text("board-to-present"), choose: () => this.goTo(Infinity) };
      if (settings.controls === "auto") this.#ui.choices.offer([back]);
    } else if (game.outcome && !this.#locked) {
      const again = { name: wording.text("board-new-game"), choose: () => this.restart() };
      const offered = settings.computer.length > 0 ? again : undefined;
      this.#ui.showMessage("result", wording.outcome(game.outcome), offered);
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
    this.#tracker.rewind();
  }

  pause(): void {
    this.#search?.stop.abort();
    this.#search = null;
    this.#setThinking(false);
  }

  #updatePanel(): void {
    const { game, present, ply } = this.#tracker;
    if (this.#listed?.of !== present) {
      const record = game.toRecord();
      this.#listed = { of: present, nodes: [record.root, ...record.mainLine()] };
    }
    this.#panel?.update(this.#listed.nodes[ply] as RecordNode);
  }

  async #think(signal: AbortSignal): Promise<void> {
    // The host may go on changing the game, as when it takes two moves back.
    await null;
    if (signal.aborted) return;
    const { view, settings } = this.#ui;
    const { game } = this.#tracker;
    const started = performance.now();
    let pauseMs = view.busyMs + PAUSE_MS;
    this.#setThinking(true);
    let move: Move;
    try {
      const clock = this.#ui.clock?.(game.turn);
      const timeLeft = clock ? clock.remainingMs + (clock.byoyomiMs ?? 0) : Infinity;
      pauseMs = Math.min(pauseMs, timeLeft * PAUSE_SHARE);
      const timing = clock && { clock, timeMs: LONGEST_THINKING_MS };
      ({ move } = await game.suggest({ level: settings.level, book: true, ...timing, signal }));
    } catch (error) {
      if (!signal.aborted) this.#failed(error);
      return;
    }
    const timer = setTimeout(
      () => {
        this.#setThinking(false);
        if (!signal.aborted) this.#tracker.play(move, { source: "computer" });
      },
      started + pauseMs - performance.now(),
    );
    if (signal.aborted) clearTimeout(timer);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  #failed(error: unknown): void {
    this.pause();
    const code = error instanceof HansuError ? error.code : "load-failed";
    const message = error instanceof Error ? error.message : `${error}`;
    const choose = () => {
      this.#ui.messageBox.hide();
      this.update();
    };
    this.#ui.announce(message);
    this.#ui.showMessage("result", message, { name: this.#ui.wording.text("board-retry"), choose });
    this.#ui.emit("error", { code, message, attribute: null });
  }

  #setThinking(thinking: boolean): void {
    if (thinking === this.#thinking) return;
    this.#thinking = thinking;
    this.#ui.thinking.hidden = !thinking || this.#ui.settings.controls === "none";
    this.#ui.emit("thinking", { thinking });
  }
}
