import type { MoveInput, Square } from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";
import type { GameTracker } from "../game-tracker.ts";
import type { BoardUi } from "../ui.ts";
import type { InputHandler } from "./handler.ts";
import type { MoveHandler } from "./move-handler.ts";

const COLOUR = "#7d4fd1";

interface Waiting {
  readonly move: MoveInput;
  /** The moves that had been played when it was made. */
  readonly after: string;
}

/** Takes a move that is made out of turn, and plays it when the turn comes, if it is then legal. */
export class PremoveHandler implements InputHandler {
  readonly #ui: BoardUi;
  readonly #tracker: GameTracker;
  readonly #moves: MoveHandler;
  /** Whether the board's mode and attributes allow premoves. */
  #isAllowed = false;
  #selected: Square | undefined;
  /** Whether the piece under the pointer was picked up before this press. */
  #wasSelected = false;
  #waiting: Waiting | undefined;

  constructor(ui: BoardUi, tracker: GameTracker, moves: MoveHandler) {
    this.#ui = ui;
    this.#tracker = tracker;
    this.#moves = moves;
  }

  /** Whether a move that the user makes now would have to wait. */
  get active(): boolean {
    if (!this.#isAllowed || this.#tracker.isLookingBack) return false;
    const { outcome, turn } = this.#tracker.game;
    return !outcome && !this.#ui.settings.movable.includes(turn);
  }

  /** The game or the settings have changed. */
  update(isAllowed: boolean): void {
    const { game } = this.#tracker;
    this.#isAllowed = isAllowed;
    const isOutdated = this.#waiting && !this.#playedSoFar().startsWith(this.#waiting.after);
    if (!isAllowed || game.outcome || isOutdated) this.#waiting = undefined;
    const selected = this.#selected;
    if (!this.active) this.#selected = undefined;
    // A piece that is in the user's hand stays there when the turn comes.
    if (selected && this.#moves.canLift(selected)) this.#moves.lift(selected);
    this.#render();
    // Later, so that the host has heard of the opponent's move first.
    if (this.#waiting) queueMicrotask(() => this.#playIfDue());
  }

  /** Keeps a move for the user's turn. Text that is no move at all is refused at once. */
  submit(move: MoveInput): boolean {
    const validation = this.#tracker.game.validate(move);
    if (!validation.legal && validation.code === "bad-move") return this.#moves.submit(move);
    this.#selected = undefined;
    this.#waiting = { move, after: this.#playedSoFar() };
    this.#ui.announce(this.#ui.wording.text("board-premove", { move: this.#nameOf(move) }));
    this.#render();
    return false;
  }

  canLift(square: Square): boolean {
    return this.#ownPieceOn(square) !== null;
  }

  lift(square: Square): Figure | null {
    this.#wasSelected = this.#selected === square;
    this.cancel();
    this.#selected = square;
    this.#render();
    return this.#ownPieceOn(square);
  }

  release(): void {
    if (this.#wasSelected) this.cancel();
  }

  drop(to: Square | null): void {
    const from = this.#selected;
    if (from && to) this.submit({ from, to });
    else this.cancel();
  }

  tap(square: Square | null): void {
    this.drop(square);
  }

  hover(): void {}

  cancel(): boolean {
    if (!this.#selected && !this.#waiting) return false;
    this.#selected = this.#waiting = undefined;
    this.#render();
    return true;
  }

  #playIfDue(): void {
    const { game } = this.#tracker;
    const move = this.#waiting?.move;
    if (!move || !this.#ui.settings.movable.includes(game.turn)) return;
    this.cancel();
    this.#tracker.lookAt(Infinity);
    if (game.validate(move).legal) this.#moves.submit(move);
    else this.#ui.announce(this.#ui.wording.text("board-premove-dropped"));
  }

  #render(): void {
    const { choices, wording } = this.#ui;
    const move = this.#waiting?.move;
    const shapes =
      typeof move === "object" ? [{ from: move.from, to: move.to, color: COLOUR }] : [];
    this.#ui.setLayer(this, { shapes, ...(this.#selected && { selected: this.#selected }) });
    if (!this.active) return;
    // A typed move has no arrow, so a button shows that it waits.
    const name = typeof move === "string" && wording.text("board-premove-cancel", { move });
    choices.offer(name ? [{ name, choose: () => this.cancel() }] : []);
  }

  #nameOf(move: MoveInput): string {
    if (typeof move === "string") return move;
    return [move.from, move.to].map((square) => this.#ui.wording.square(square)).join("-");
  }

  #playedSoFar(): string {
    const { variant, startFen, history } = this.#tracker.game;
    return [variant, startFen, ...history.map(({ id }) => id), ""].join("\n");
  }

  #ownPieceOn(square: Square): Figure | null {
    const piece = this.#tracker.scene.pieces.find((each) => each.square === square);
    return piece && this.#ui.settings.movable.includes(piece.side) ? piece : null;
  }
}
