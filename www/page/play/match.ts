import type { Shape } from "../../board/types.ts";
import { Game, type Move, type Side } from "../../lib/index.ts";
import { sideName } from "../names.ts";
import { moveText, reasonShapes, reasonWords } from "../notation.ts";
import { settings } from "../settings/settings.ts";
import { playSound, type Sound } from "../sounds.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { Saver } from "../storage/saver.ts";
import { Store } from "../store.ts";
import { nextSide } from "../ui/board.tsx";
import { messageOf, toast } from "../ui/toast.tsx";
import { Clock } from "./clock.ts";
import { answerDrawOffer } from "./draw-offer.ts";
import { t } from "./strings.ts";

/** What is shown besides the game. Every change to the game clears it. */
export interface Extras {
  /** An earlier position that the user is looking at. */
  readonly past?: Game;
  readonly shapes?: readonly Shape[];
  /** A function, so that it follows the language. */
  readonly notice?: () => string;
  readonly isWarning?: boolean;
  /** 장군, 멍군 and 외통. */
  readonly calls?: readonly ("check" | "answer" | "mate")[];
  /** The computer's search failed, and waits to be tried again. */
  readonly stalled?: boolean;
  /** The notice is the coach's, and may be long. */
  readonly isAdvice?: boolean;
  /** The computer waits while the coach checks a person's move, or warns of it. */
  readonly coach?: "checking" | "warning";
}

/** Enough to see a blunder, and quick enough to follow every move. */
const COACH_NODES = 60_000;

/** A game in play, with its seats, its clock and its saving. */
export class Match {
  readonly game: Game;
  readonly clock: Clock | null;
  readonly extras = new Store<Extras>({});
  readonly #saver: Saver;
  #before: { plies: number; inCheck: boolean };
  #request = new AbortController();
  #flagTimer: number | undefined;

  constructor(saved: SavedGame) {
    this.game = Game.fromJSON(saved.game);
    this.clock = saved.clock && new Clock(saved.clock);
    this.#saver = new Saver(saved, () => toast(t.copied));
    this.#before = { plies: this.game.history.length, inCheck: this.game.inCheck };
  }

  get saved(): SavedGame {
    return this.#saver.latest;
  }

  get people(): Side[] {
    return this.game.sides.filter((side) => !this.saved.computer.includes(side));
  }

  get isPersonsTurn(): boolean {
    return !this.game.outcome && this.people.includes(this.game.turn);
  }

  /** The person who would resign or offer a draw now. */
  get actor(): Side | undefined {
    const { turn, finished } = this.game;
    return this.isPersonsTurn ? turn : this.people.find((side) => !finished.includes(side));
  }

  /** With the coach on it is held ahead of time, or it would start a search before the verdict. */
  get isComputerHeld(): boolean {
    const { past, stalled, coach } = this.extras.value;
    return Boolean(past || stalled || coach || (settings.value.coach && this.isPersonsTurn));
  }

  get canTakeBack(): boolean {
    return this.#lastPersonsPly() >= this.saved.opening;
  }

  /** Follows the game and runs the clock, until the function returned is called. */
  start(): () => void {
    const unsubscribe = this.game.subscribe(() => this.#onChange());
    const saveClock = () => this.clock?.running && this.#save();
    document.addEventListener("visibilitychange", saveClock);
    this.#runClock();
    this.#save();
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", saveClock);
      saveClock();
      clearTimeout(this.#flagTimer);
      this.#request.abort();
    };
  }

  show(extras: Extras): void {
    this.extras.value = extras;
    this.#runClock();
  }

  /** Shows the position after `ply` plies. The computer waits until the last one is shown again. */
  browse(ply: number): void {
    this.#request.abort();
    this.show(ply < this.game.history.length ? { past: this.game.at(Math.max(0, ply)) } : {});
  }

  flip(): void {
    this.#save({ orientation: nextSide(this.game.sides, this.saved.orientation) });
    this.show({ ...this.extras.value });
  }

  /** Takes back a person's last move and the computer's replies; or only a declared ending. */
  takeBack(): void {
    const ply = this.#lastPersonsPly();
    if (this.game.toJSON().ending) this.game.undo();
    else while (this.game.history.length > ply) this.game.undo();
  }

  hint(): Promise<void> {
    return this.#consult(
      () => t.lookingForHint,
      async (signal) => {
        const found = await this.game.suggest({ timeMs: 700, signal });
        const notice = () => `${t.hintIs(moveText(found.move))}. ${reasonWords(found)}`;
        this.show({ notice, isAdvice: true, shapes: reasonShapes(found) });
      },
    );
  }

  offerDrawTo(computer: Side): Promise<void> {
    return this.#consult(
      () => t.considering,
      async (signal) => {
        const answer = await answerDrawOffer(this.game, computer, signal);
        if (answer === "accept") this.game.agreeDraw();
        else this.show({ notice: () => (answer === "ahead" ? t.declinedAhead : t.declinedEarly) });
      },
    );
  }

  /** Asks the engine one thing at a time, and drops the question when the game moves on. */
  async #consult(notice: () => string, ask: (signal: AbortSignal) => Promise<void>) {
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.show({ notice });
    try {
      await ask(signal);
    } catch (error) {
      if (!signal.aborted) this.show({ notice: () => messageOf(error), isWarning: true });
    }
  }

  /** Has the last move judged. The game goes on unless it is a blunder, even if the search fails. */
  async #coach(): Promise<void> {
    this.#request = new AbortController();
    const { signal } = this.#request;
    const from = this.game.history.length - 1;
    this.show({ ...this.extras.value, coach: "checking" });
    const [verdict] = await this.game.review({ from, nodes: COACH_NODES, signal }).catch(() => []);
    if (signal.aborted) return;
    if (verdict?.grade !== "blunder") return this.show({ ...this.extras.value, coach: undefined });
    const notice = () => `${t.blunder} ${reasonWords(verdict)}`;
    this.show({ coach: "warning", notice, isWarning: true, shapes: reasonShapes(verdict) });
  }

  #lastPersonsPly(): number {
    const { people } = this;
    return this.game.history.findLastIndex(({ side }) => people.includes(side));
  }

  #onChange(): void {
    const { history, inCheck, outcome } = this.game;
    const move = history.length > this.#before.plies ? history.at(-1) : undefined;
    this.#request.abort();
    if (move) this.clock?.press(move.side);
    if (move || outcome) playSound(this.#soundFor(move));
    this.show(move ? this.#announce(move) : {});
    this.#before = { plies: history.length, inCheck };
    this.#save();
    if (move && !outcome && settings.value.coach && this.people.includes(move.side))
      void this.#coach();
  }

  #announce(move: Move): Extras {
    if (move.kind === "pass") return { notice: () => t.passed(sideName(move.side)) };
    if (this.game.outcome?.reason === "checkmate") return { calls: ["mate"] };
    const answer = this.#before.inCheck ? (["answer"] as const) : [];
    return { calls: this.game.inCheck ? [...answer, "check"] : answer };
  }

  #soundFor(move: Move | undefined): Sound {
    const { outcome, inCheck } = this.game;
    if (outcome) return outcome.winners.some((side) => this.people.includes(side)) ? "win" : "end";
    if (inCheck) return "check";
    return move?.captures.length ? "capture" : "move";
  }

  /** The clock starts with the first move played, and stops for a computer that is kept waiting. */
  #runClock(): void {
    const { clock, game } = this;
    if (!clock) return;
    clearTimeout(this.#flagTimer);
    const { past, stalled, coach } = this.extras.value;
    const isWaiting = coach === "warning" || ((past || stalled || coach) && !this.isPersonsTurn);
    const isOn = !game.outcome && game.history.length > this.saved.opening && !isWaiting;
    clock.run(isOn ? game.turn : null);
    if (!isOn) return;
    const check = () => (clock.left(game.turn) > 0 ? this.#runClock() : game.timeout(game.turn));
    this.#flagTimer = setTimeout(check, clock.left(game.turn));
  }

  #save(changes: Partial<SavedGame> = {}): void {
    const { game, clock } = this;
    const state = { game: game.toJSON(), outcome: game.outcome, clock: clock?.toJSON() ?? null };
    void this.#saver.save({ ...state, ...changes });
  }
}
