import type { Move, Side } from "../../lib/types.ts";
import { button, el } from "../dom.ts";
import type { GameTracker, MoveOrigin } from "../game-tracker.ts";
import type { PuzzleDetail, Shape } from "../types.ts";
import type { BoardUi } from "../ui.ts";
import type { Mode } from "./mode.ts";

const REPLY_MS = 300;

/** The user finds one side's moves in a line, and the board plays the replies. */
export class PuzzleMode implements Mode {
  /** The solver's side. */
  readonly bottom: Side;
  readonly #status = el("p", { part: "status" });
  readonly #buttons = {
    hint: button({}, () => this.hint()),
    solution: button({}, () => this.reveal()),
    retry: button({}, () => this.restart()),
  };
  readonly panel = el(
    "div",
    {},
    el("div", { class: "row" }, this.#status, ...Object.values(this.#buttons)),
  );
  readonly #ui: BoardUi;
  readonly #tracker: GameTracker;
  readonly #solution: readonly Move[];
  readonly #render: () => void;
  #state: PuzzleDetail["state"] | null = null;
  #mistakes = 0;
  #hints = 0;
  /** How much of the next move is given away: 1 its piece, 2 all of it. */
  #hintLevel = 0;
  #timer = 0;

  /** The tracker must already have the puzzle's start. */
  constructor(ui: BoardUi, tracker: GameTracker, solution: readonly Move[], render: () => void) {
    this.#ui = ui;
    this.#tracker = tracker;
    this.#solution = solution;
    this.#render = render;
    this.bottom = tracker.game.turn;
  }

  get hints(): Shape[] {
    const move = this.#next;
    if (!move || this.#hintLevel === 0) return [];
    const color = "blue";
    return [
      this.#hintLevel === 1
        ? { from: move.from, color }
        : { from: move.from, to: move.to, via: move.path, color },
    ];
  }

  mayMove(side: Side): boolean {
    return side === this.bottom && !this.#over && this.#next !== undefined;
  }

  accept(move: Move, origin: MoveOrigin): boolean {
    const { game } = this.#tracker;
    const validation = game.validate(move);
    const wins = validation.legal && validation.outcome?.winners.includes(this.bottom);
    if (!wins && move.id !== this.#next?.id) {
      this.#mistakes++;
      this.#animateThereAndBack(move, origin);
      this.#report("wrong", move);
      return false;
    }
    const rest = this.#solution.slice(game.history.length + 1);
    const state = wins || rest.every(({ side }) => side !== this.bottom) ? "solved" : "correct";
    this.#hintLevel = 0;
    this.#tracker.play(move, origin);
    this.#report(state, move);
    return true;
  }

  hint(): void {
    const move = this.#next;
    if (!move || !this.mayMove(move.side) || this.#hintLevel === 2) return;
    this.#hints++;
    this.#hintLevel++;
    const { wording } = this.#ui;
    const hint = this.#hintLevel === 1 ? wording.square(move.from) : move.notation;
    this.#ui.announce(wording.text("board-hint-is", { hint }));
    this.#render();
  }

  reveal(): void {
    if (this.#over) return;
    this.#hintLevel = 0;
    this.#report("revealed", null);
  }

  restart(): void {
    this.#state = null;
    this.#hintLevel = this.#mistakes = this.#hints = 0;
    this.#tracker.game = this.#tracker.game.at(0);
  }

  update(): void {
    const { wording, view } = this.#ui;
    this.#status.textContent = this.#state
      ? wording.text(`board-puzzle-${this.#state}`)
      : wording.text("board-find-best", { side: wording.side(this.bottom) });
    const { hint, solution, retry } = this.#buttons;
    hint.textContent = wording.text("board-hint");
    solution.textContent = wording.text("board-solution");
    retry.textContent = wording.text("board-retry");
    hint.hidden = solution.hidden = this.#over;
    retry.hidden = !this.#over;
    this.pause();
    const move = this.#next;
    if (!move || (move.side === this.bottom && this.#state !== "revealed")) return;
    const wait = view.busyMs + REPLY_MS * (this.#state === "revealed" ? 2 : 1);
    this.#timer = window.setTimeout(() => this.#tracker.play(move, { source: "computer" }), wait);
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  get #over(): boolean {
    return this.#state === "solved" || this.#state === "revealed";
  }

  /** The solution's next move, while the game is on its line. */
  get #next(): Move | undefined {
    const { history, outcome } = this.#tracker.game;
    const followed = history.every(({ id }, ply) => id === this.#solution[ply]?.id);
    return followed && !outcome ? this.#solution[history.length] : undefined;
  }

  /** A wrong move is shown going there and back, and never reaches the game. */
  #animateThereAndBack(move: Move, { route = move, jumpsShown = 0 }: MoveOrigin): void {
    if (move.kind === "pass") return;
    const animation = { move, route, before: this.#tracker.game.pieces };
    this.#ui.view.animate({ ...animation, jumpsShown, backward: false });
    this.#ui.view.animate({ ...animation, jumpsShown: 0, backward: true });
  }

  #report(state: PuzzleDetail["state"], move: Move | null): void {
    this.#state = state;
    this.#render();
    this.#ui.announce(this.#ui.wording.text(`board-puzzle-${state}`));
    this.#ui.emit("puzzle", { state, move, mistakes: this.#mistakes, hints: this.#hints });
  }
}
