import type { Move, Side } from "../../lib/types.ts";
import { button, el } from "../dom.ts";
import type { Stage } from "../ui.ts";
import type { Arrival, Table } from "../game-tracker.ts";
import type { PuzzleDetail, Shape } from "../types.ts";
import type { Mode } from "./mode.ts";

const REPLY_MS = 300;

/** The user finds one side's moves in a line, and the board plays the replies. */
export class Puzzle implements Mode {
  readonly seat: Side;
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
  readonly #stage: Stage;
  readonly #table: Table;
  readonly #solution: readonly Move[];
  readonly #render: () => void;
  #state: PuzzleDetail["state"] | null = null;
  #mistakes = 0;
  #hints = 0;
  /** How much of the next move is given away: 1 its piece, 2 all of it. */
  #given = 0;
  #timer = 0;

  /** The table holds the puzzle's start. */
  constructor(stage: Stage, table: Table, solution: readonly Move[], render: () => void) {
    this.#stage = stage;
    this.#table = table;
    this.#solution = solution;
    this.#render = render;
    this.seat = table.game.turn;
  }

  get hints(): Shape[] {
    const move = this.#next;
    if (!move || this.#given === 0) return [];
    const color = "blue";
    return [
      this.#given === 1
        ? { from: move.from, color }
        : { from: move.from, to: move.to, via: move.path, color },
    ];
  }

  mayMove(side: Side): boolean {
    return side === this.seat && !this.#over && this.#next !== undefined;
  }

  accept(move: Move, arrival: Arrival): boolean {
    const { game } = this.#table;
    const verdict = game.validate(move);
    const wins = verdict.legal && verdict.outcome?.winners.includes(this.seat);
    if (!wins && move.id !== this.#next?.id) {
      this.#mistakes++;
      this.#bounce(move, arrival);
      this.#report("wrong", move);
      return false;
    }
    const rest = this.#solution.slice(game.history.length + 1);
    const state = wins || rest.every(({ side }) => side !== this.seat) ? "solved" : "correct";
    this.#given = 0;
    this.#table.play(move, arrival);
    this.#report(state, move);
    return true;
  }

  hint(): void {
    const move = this.#next;
    if (!move || !this.mayMove(move.side) || this.#given === 2) return;
    this.#hints++;
    this.#given++;
    const { speech } = this.#stage;
    this.#stage.say(
      `${speech.text.hint}: ${this.#given === 1 ? speech.square(move.from) : move.notation}`,
    );
    this.#render();
  }

  reveal(): void {
    if (this.#over) return;
    this.#given = 0;
    this.#report("revealed", null);
  }

  restart(): void {
    this.#state = null;
    this.#given = this.#mistakes = this.#hints = 0;
    this.#table.game = this.#table.game.at(0);
  }

  update(): void {
    const { speech, view } = this.#stage;
    const { text } = speech;
    this.#status.textContent = this.#state
      ? text[this.#state]
      : text.findBest(speech.side(this.seat));
    for (const name of ["hint", "solution", "retry"] as const) {
      this.#buttons[name].textContent = text[name];
      this.#buttons[name].hidden = this.#over !== (name === "retry");
    }
    this.pause();
    const move = this.#next;
    if (!move || (move.side === this.seat && this.#state !== "revealed")) return;
    const wait = view.busyMs + REPLY_MS * (this.#state === "revealed" ? 2 : 1);
    this.#timer = window.setTimeout(() => this.#table.play(move, { source: "computer" }), wait);
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  get #over(): boolean {
    return this.#state === "solved" || this.#state === "revealed";
  }

  /** The solution's next move, while the game is on its line. */
  get #next(): Move | undefined {
    const { history, outcome } = this.#table.game;
    const followed = history.every(({ id }, ply) => id === this.#solution[ply]?.id);
    return followed && !outcome ? this.#solution[history.length] : undefined;
  }

  /** A wrong move is shown going there and back, and never reaches the game. */
  #bounce(move: Move, { route = move, done = 0 }: Arrival): void {
    if (move.kind === "pass") return;
    const motion = { move, route, before: this.#table.game.pieces };
    this.#stage.view.animate({ ...motion, done, backward: false });
    this.#stage.view.animate({ ...motion, done: 0, backward: true });
  }

  #report(state: PuzzleDetail["state"], move: Move | null): void {
    this.#state = state;
    this.#render();
    this.#stage.say(this.#stage.speech.text[state]);
    this.#stage.emit("puzzle", { state, move, mistakes: this.#mistakes, hints: this.#hints });
  }
}
