import { Game, type Lang, type Move, type MoveReview, type Side, type Suggestion } from "hansu";
import { href, withView } from "../router.ts";
import { settings } from "../settings/settings.ts";
import { playSound, type Sound } from "../sounds.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { Saver } from "../storage/saver.ts";
import { Store } from "../store.ts";
import { nextSide } from "../ui/board.tsx";
import { messageOf, toast } from "../ui/toast.tsx";
import { findBlunder, findHint } from "./advice.ts";
import { Clock } from "./clock.ts";
import { answerDrawOffer } from "./draw-offer.ts";
import { t } from "./strings.ts";

/** What is shown besides the game. Every change to the game clears it. */
export interface Extras {
  /** An earlier position that the user is looking at. */
  readonly past?: Game;
  /** A passing remark. Its text is a function, so that it follows the language. */
  readonly notice?: { readonly text: () => string; readonly isWarning?: boolean };
  /** 장군, 멍군 and 외통. */
  readonly calls?: readonly ("check" | "answer" | "mate")[];
  readonly hint?: Suggestion | "searching";
  /** The computer waits while the coach checks a person's move, and while it warns of a blunder. */
  readonly coach?: MoveReview | "checking";
  /** Why the computer's search failed. It waits to be tried again. */
  readonly failure?: unknown;
}

/** A game in play, with its seats, its clock and its saving. */
export class Match {
  readonly game: Game;
  readonly clock: Clock | null;
  readonly extras = new Store<Extras>({});
  readonly #saver: Saver;
  #before: { history: readonly Move[]; inCheck: boolean };
  #question = new AbortController();
  #coaching = new AbortController();
  #flagTimer: number | undefined;

  /** `view` is that of the game's address. */
  constructor(saved: SavedGame, view = new URLSearchParams()) {
    const game = Game.fromJSON(saved.game);
    const plies = game.history.length;
    const shown = Number(view.get("at") ?? plies);
    game.lang = settings.value.lang;
    this.game = game;
    this.clock = saved.clock && new Clock(saved.clock);
    this.#before = { history: game.history, inCheck: game.inCheck };
    this.#saver = new Saver(saved, () => {
      toast(t.copied);
      this.show({});
    });
    this.extras.value = {
      past: Number.isInteger(shown) && shown >= 0 && shown < plies ? game.at(shown) : undefined,
      hint: this.isPersonsTurn && view.get("hint") === `${plies}` ? "searching" : undefined,
      coach: settings.value.coach && saved.coachedPly === plies ? "checking" : undefined,
    };
  }

  get saved(): SavedGame {
    return this.#saver.latest;
  }

  get address(): string {
    const { past, hint } = this.extras.value;
    const view = { at: past?.history.length, hint: hint && this.game.history.length };
    return withView(href(this.game.variant, this.saved.id), view);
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
    const { past, failure, coach } = this.extras.value;
    return Boolean(past || failure || coach || (settings.value.coach && this.isPersonsTurn));
  }

  get blunder(): MoveReview | undefined {
    const { coach } = this.extras.value;
    return coach === "checking" ? undefined : coach;
  }

  get canTakeBack(): boolean {
    return this.#lastPersonsPly() >= this.saved.opening;
  }

  /** Follows the game and runs the clock, until the function returned is called. */
  start(): () => void {
    const unsubscribe = this.game.subscribe(() => this.#onChange());
    const listening = new AbortController();
    const saveClock = () => this.clock && this.#saver.saveView({ clock: this.clock.toJSON() });
    const onHiddenOrShown = () => {
      if (this.clock?.running) saveClock();
      this.show({});
    };
    document.addEventListener("visibilitychange", onHiddenOrShown, listening);
    addEventListener("pagehide", onHiddenOrShown, listening);
    this.#saver.open();
    this.#askAgain();
    return () => {
      unsubscribe();
      if (this.clock?.running) saveClock();
      clearTimeout(this.#flagTimer);
      for (const work of [listening, this.#question, this.#coaching]) work.abort();
    };
  }

  /** The library words its answers when it gives them, so those that are shown are asked for again. */
  setLang(lang: Lang): void {
    if (lang === this.game.lang) return;
    this.game.lang = lang;
    if (this.extras.value.notice?.isWarning) this.show({ notice: undefined });
    this.#askAgain();
  }

  /** Every change goes through here, so the clock and the screen cannot disagree. */
  show(changes: Extras): void {
    const extras = { ...this.extras.value, ...changes };
    this.#runClock(extras);
    this.extras.value = extras;
  }

  /** Shows the position after `ply` plies. The computer waits until the last one is shown again. */
  browse(ply: number): void {
    this.#question.abort();
    const past = ply < this.game.history.length ? this.game.at(Math.max(0, ply)) : undefined;
    this.show({ past, notice: undefined, hint: undefined, calls: [] });
  }

  flip(): void {
    this.#saver.saveView({ orientation: nextSide(this.game.sides, this.saved.orientation) });
    this.show({});
  }

  /** Takes back a person's last move and the computer's replies; or only a declared ending. */
  takeBack(): void {
    const ply = this.#lastPersonsPly();
    if (this.game.toJSON().ending) this.game.undo();
    else while (this.game.history.length > ply) this.game.undo();
  }

  /** Lets the game go on after the coach's check or warning. */
  keepMove(): void {
    this.#coaching.abort();
    this.#saver.saveView({ coachedPly: undefined });
    this.show({ coach: undefined });
  }

  hint(): Promise<void> {
    return this.#consult({ hint: "searching" }, async (signal) => ({
      hint: await findHint(this.game, signal),
    }));
  }

  offerDrawTo(computer: Side): Promise<void> {
    return this.#consult({ notice: { text: () => t.considering } }, async (signal) => {
      const answer = await answerDrawOffer(this.game, computer, signal);
      if (answer === "accept") this.game.agreeDraw();
      return { notice: { text: () => (answer === "ahead" ? t.declinedAhead : t.declinedEarly) } };
    });
  }

  #askAgain(): void {
    const { hint, coach } = this.extras.value;
    this.show({});
    if (hint) void this.hint();
    if (coach) void this.#coach();
  }

  /** Asks the engine one thing at a time, and drops the question when the game moves on. */
  async #consult(meanwhile: Extras, ask: (signal: AbortSignal) => Promise<Extras>): Promise<void> {
    this.#question.abort();
    this.#question = new AbortController();
    const { signal } = this.#question;
    this.show({ notice: undefined, hint: undefined, ...meanwhile });
    const answer = await ask(signal).catch((error) => ({
      hint: undefined,
      notice: { text: () => messageOf(error), isWarning: true },
    }));
    if (!signal.aborted) this.show(answer);
  }

  async #coach(): Promise<void> {
    this.#coaching.abort();
    this.#coaching = new AbortController();
    const { signal } = this.#coaching;
    const blunder = await findBlunder(this.game, signal);
    if (signal.aborted) return;
    if (blunder) this.show({ coach: blunder });
    else this.keepMove();
  }

  #lastPersonsPly(): number {
    const { people } = this;
    return this.game.history.findLastIndex(({ side }) => people.includes(side));
  }

  #onChange(): void {
    const { game, clock } = this;
    const { history, inCheck, outcome } = game;
    const move = history.length > this.#before.history.length ? history.at(-1) : undefined;
    const isCoached = move && !outcome && settings.value.coach && this.people.includes(move.side);
    this.#question.abort();
    this.#coaching.abort();
    this.#settleClock(history);
    if (move || outcome) playSound(this.#soundFor(move));
    const extras: Extras = {
      calls: move ? this.#calls() : [],
      coach: isCoached ? "checking" : undefined,
    };
    this.#before = { history, inCheck };
    this.#runClock(extras);
    this.#saver.savePlay({
      game: game.toJSON(),
      outcome,
      clock: clock?.toJSON() ?? null,
      coachedPly: isCoached ? history.length : undefined,
    });
    this.extras.value = extras;
    if (isCoached) void this.#coach();
  }

  #calls(): Extras["calls"] {
    if (this.game.outcome?.reason === "checkmate") return ["mate"];
    const answer = this.#before.inCheck ? (["answer"] as const) : [];
    return this.game.inCheck ? [...answer, "check"] : answer;
  }

  #soundFor(move: Move | undefined): Sound {
    const { outcome, inCheck } = this.game;
    if (outcome) return outcome.winners.some((side) => this.people.includes(side)) ? "win" : "end";
    if (inCheck) return "check";
    return move?.captures.length ? "capture" : "move";
  }

  /** Credits the moves just made, or debits those taken back. The first move, which starts the clock, earns nothing. */
  #settleClock(history: readonly Move[]): void {
    const before = this.#before.history;
    const firstTimed = this.saved.opening + 1;
    for (const { side } of history.slice(Math.max(before.length, firstTimed)))
      this.clock?.press(side);
    if (history.length >= before.length) return;
    this.clock?.takeBack(
      before.slice(Math.max(history.length, firstTimed)).map(({ side }) => side),
    );
  }

  /** The clock starts with the first move. It stops while the page is hidden, and for a computer that is kept waiting. */
  #runClock({ past, failure, coach }: Extras): void {
    const { clock, game } = this;
    if (!clock) return;
    clearTimeout(this.#flagTimer);
    const isWarned = coach !== undefined && coach !== "checking";
    const isWaiting = isWarned || ((past || failure || coach) && !this.isPersonsTurn);
    const hasBegun = game.history.length > this.saved.opening;
    const isOn = hasBegun && !game.outcome && !isWaiting && !document.hidden;
    clock.run(isOn ? game.turn : null);
    if (!isOn) return;
    const check = () => (clock.left(game.turn) > 0 ? this.show({}) : game.timeout(game.turn));
    this.#flagTimer = setTimeout(check, clock.left(game.turn));
  }
}
