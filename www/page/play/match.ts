import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { Game, type Lang, type Move, type MoveReview, type Side, type Suggestion } from "hansu";
import { nextSide } from "../../shared/sides.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { href, withView } from "../router.ts";
import { settings } from "../settings/settings.ts";
import { playSound, type Sound } from "../sounds.ts";
import { type Friend, type SavedGame, stepsOf } from "../storage/saved-game.ts";
import { messageOf } from "../ui/errors.ts";
import { toast } from "../ui/toast.tsx";
import { findBlunder, findHint } from "./advice.ts";
import { Clock } from "./clock.ts";
import { answerDrawOffer } from "./draw-offer.ts";
import { GameSaver } from "./saver.ts";

const t = texts("play");

/** A passing remark. Its text is a function, so that it follows the language. */
interface Notice {
  readonly text: () => string;
  readonly isWarning?: boolean;
}

/** What Janggi players call out after a move: 장군, 멍군, both of those, or 외통. */
export type Call = "check" | "parried" | "parried-with-check" | "mate";

/** A game in play, with its seats, its clock and its saving. */
export class Match {
  /** The game that moves are made in. It changes in place, so views read `present` instead. */
  readonly liveGame: Game;
  readonly clock: Clock | null;

  // What is shown besides the game. Every change to the game clears these.

  /** An earlier position that the user is looking at. */
  readonly past = signal<Game>();
  readonly notice = signal<Notice>();
  readonly call = signal<Call>();
  readonly hint = signal<Suggestion | "searching">();
  /** The computer waits while the coach checks a person's move, and while it warns of a blunder. */
  readonly coach = signal<MoveReview | "checking">();
  /** Why the computer's search failed. It waits to be tried again. */
  readonly failure = signal<unknown>();

  readonly #present: Signal<Game>;
  readonly #isHidden = signal(document.hidden);
  readonly #saver: GameSaver;
  #question = new AbortController();
  #coaching = new AbortController();

  /** `view` is that of the game's address. */
  constructor(saved: SavedGame, view = new URLSearchParams()) {
    const game = Game.fromJSON(saved.game);
    game.lang = libraryLanguage();
    this.liveGame = game;
    this.#present = signal(game.clone());
    this.clock = saved.clock && new Clock(saved.clock);
    this.#saver = new GameSaver(saved, () => toast(t("play-copied")));

    const plies = game.history.length;
    const shown = Number(view.get("at") ?? plies);
    if (Number.isInteger(shown) && shown >= 0 && shown < plies) this.past.value = game.at(shown);
    const wantsHint = view.get("hint") === `${plies}` && !saved.friend;
    if (this.isPersonsTurn && wantsHint) this.hint.value = "searching";
    if (settings.value.coach && saved.coachedPly === plies) this.coach.value = "checking";
  }

  /** A copy of the game as it stands, replaced after every change. */
  get present(): Game {
    return this.#present.value;
  }

  /** The position on the board. */
  get shown(): Game {
    return this.past.value ?? this.present;
  }

  get saved(): SavedGame {
    return this.#saver.latest;
  }

  get address(): string {
    const { variant, history } = this.present;
    const view = { at: this.past.value?.history.length, hint: this.hint.value && history.length };
    return withView(href(variant, this.saved.id), view);
  }

  /** The sides that people play on this device. */
  get people(): Side[] {
    const { friend, computer } = this.saved;
    return friend ? [friend.side] : this.present.sides.filter((side) => !computer.includes(side));
  }

  get isPersonsTurn(): boolean {
    return !this.present.outcome && this.people.includes(this.present.turn);
  }

  /** The person who would resign or offer a draw now. */
  get actor(): Side | undefined {
    const { turn, finished, pieces } = this.present;
    const isPlaying = (side: Side) =>
      !finished.includes(side) && pieces.some((piece) => piece.side === side);
    if (this.isPersonsTurn) return turn;
    // Out of turn, a resignation could cross the friend's move on its way.
    return this.saved.friend ? undefined : this.people.find(isPlaying);
  }

  /** With the coach on, this holds before the person moves, or the computer would start before the check. */
  get isComputerHeld(): boolean {
    return this.#isInterrupted || (settings.value.coach && this.isPersonsTurn);
  }

  get blunder(): MoveReview | undefined {
    const coach = this.coach.value;
    return coach === "checking" ? undefined : coach;
  }

  get canTakeBack(): boolean {
    const { game, opening, friend } = this.saved;
    if (friend && !this.isUnsent) return false;
    if (game.ending) return game.ending.reason !== "time";
    return this.#lastPersonsPly >= opening;
  }

  /** Whether the friend has yet to be given a link to the game as it stands. */
  get isUnsent(): boolean {
    const { friend, game } = this.saved;
    return friend !== undefined && stepsOf(game) > friend.shared;
  }

  /** In a game with a friend: whether the side to move has been offered a draw. */
  get isDrawOffered(): boolean {
    const { friend, game, outcome } = this.saved;
    return !outcome && friend?.drawOfferedAt === game.moves.length;
  }

  /** Notes that the friend is being given a link. Even with no move, the game is then kept. */
  markSent(friend: Friend): void {
    const changes = { friend: { ...friend, shared: stepsOf(this.saved.game) } };
    if (this.saved.revision === 0) this.#saver.savePlay(changes);
    else this.#saver.saveView(changes);
  }

  /** Follows the game and runs the clock, until the function returned is called. */
  start(): () => void {
    const unsubscribe = this.liveGame.subscribe(() => batch(() => this.#onChange()));
    const listening = new AbortController();
    const onHiddenOrShown = () => {
      this.#saveRunningClock();
      this.#isHidden.value = document.hidden;
    };
    document.addEventListener("visibilitychange", onHiddenOrShown, listening);
    addEventListener("pagehide", onHiddenOrShown, listening);
    this.#saver.open();
    const stopClock = effect(() => this.#runClock());
    this.#askAgain();
    return () => {
      unsubscribe();
      stopClock();
      this.#saveRunningClock();
      for (const work of [listening, this.#question, this.#coaching]) work.abort();
    };
  }

  /** The library words its answers when it gives them, so those that are shown are asked for again. */
  setLang(lang: Lang): void {
    if (lang === this.liveGame.lang) return;
    this.liveGame.lang = lang;
    if (this.notice.value?.isWarning) this.notice.value = undefined;
    this.#askAgain();
  }

  warn(message: string): void {
    this.notice.value = { text: () => message, isWarning: true };
  }

  /** Shows the position after `ply` plies. The computer waits until the last one is shown again. */
  browse(ply: number): void {
    const { present } = this;
    this.#dropQuestion();
    this.call.value = undefined;
    this.past.value = ply < present.history.length ? present.at(Math.max(0, ply)) : undefined;
  }

  flip(): void {
    this.#saver.saveView({ orientation: nextSide(this.present.sides, this.saved.orientation) });
  }

  /** Takes back a person's last move and the computer's replies; or only a declared ending. */
  takeBack(): void {
    const game = this.liveGame;
    const ply = this.#lastPersonsPly;
    if (game.toJSON().ending) game.undo();
    else while (game.history.length > ply) game.undo();
  }

  /** Lets the game go on after the coach's check or warning. */
  keepMove(): void {
    this.#coaching.abort();
    this.#saver.saveView({ coachedPly: undefined });
    this.coach.value = undefined;
  }

  askForHint(): void {
    this.#askEngine(async (question) => {
      this.hint.value = "searching";
      const hint = await findHint(this.liveGame, question);
      if (!question.aborted) this.hint.value = hint;
    });
  }

  offerDrawTo(computer: Side): void {
    this.#askEngine(async (question) => {
      this.notice.value = { text: () => t("play-considering") };
      const answer = await answerDrawOffer(this.liveGame, computer, question);
      if (question.aborted) return;
      if (answer === "accept") this.liveGame.agreeDraw();
      else
        this.notice.value = {
          text: () => (answer === "ahead" ? t("play-declined-ahead") : t("play-declined-early")),
        };
    });
  }

  get #isInterrupted(): boolean {
    return Boolean(this.past.value || this.failure.value || this.coach.value);
  }

  get #lastPersonsPly(): number {
    const { people } = this;
    return this.present.history.findLastIndex(({ side }) => people.includes(side));
  }

  #askAgain(): void {
    if (this.hint.value) this.askForHint();
    if (this.coach.value) void this.#askCoach();
  }

  /** Asks one thing at a time. The question is aborted when the game moves on. */
  #askEngine(ask: (question: AbortSignal) => Promise<void>): void {
    this.#dropQuestion();
    this.#question = new AbortController();
    const question = this.#question.signal;
    ask(question).catch((error) => {
      if (question.aborted) return;
      this.hint.value = undefined;
      this.notice.value = { text: () => messageOf(error), isWarning: true };
    });
  }

  #dropQuestion(): void {
    this.#question.abort();
    this.notice.value = undefined;
    this.hint.value = undefined;
  }

  async #askCoach(): Promise<void> {
    this.#coaching.abort();
    this.#coaching = new AbortController();
    const coaching = this.#coaching.signal;
    const blunder = await findBlunder(this.liveGame, coaching);
    if (coaching.aborted) return;
    if (blunder) this.coach.value = blunder;
    else this.keepMove();
  }

  #onChange(): void {
    const before = this.present;
    const after = this.liveGame.clone();
    const { history, outcome } = after;
    const move = history.length > before.history.length ? history.at(-1) : undefined;
    const isCoached =
      move &&
      move.kind !== "withdrawal" &&
      !outcome &&
      settings.value.coach &&
      !this.saved.friend &&
      this.people.includes(move.side);
    this.#dropQuestion();
    this.#coaching.abort();
    this.#present.value = after;
    this.past.value = undefined;
    this.failure.value = undefined;
    this.call.value = move && callFor(before, after);
    this.coach.value = isCoached ? "checking" : undefined;
    this.#settleClock(before.history, history);
    if (move || outcome) playSound(this.#soundFor(move));
    this.#saver.savePlay({
      game: after.toJSON(),
      outcome,
      clock: this.clock?.toJSON() ?? null,
      coachedPly: isCoached ? history.length : undefined,
    });
    if (isCoached) void this.#askCoach();
  }

  #soundFor(move: Move | undefined): Sound {
    const { outcome, inCheck } = this.present;
    if (outcome) return outcome.winners.some((side) => this.people.includes(side)) ? "win" : "end";
    if (inCheck) return "check";
    return move?.captures.length ? "capture" : "move";
  }

  /** Credits the moves just made, or debits those taken back. The first move, which starts the clock, earns nothing. */
  #settleClock(before: readonly Move[], after: readonly Move[]): void {
    const firstTimed = this.saved.opening + 1;
    const made = after.slice(Math.max(before.length, firstTimed));
    const takenBack = before.slice(Math.max(after.length, firstTimed));
    for (const { side } of made) this.clock?.press(side);
    if (after.length < before.length) this.clock?.takeBack(takenBack.map(({ side }) => side));
  }

  /** The clock starts with the first move. It stops while the page is hidden, and for a computer that is kept waiting. */
  get #sideOnClock(): Side | null {
    const { history, outcome, turn } = this.present;
    const hasBegun = history.length > this.saved.opening;
    const isWaiting = this.blunder || (this.#isInterrupted && !this.isPersonsTurn);
    return hasBegun && !outcome && !isWaiting && !this.#isHidden.value ? turn : null;
  }

  /** Runs the right side's clock, and ends the game when its time is up. Returns a way to stop watching. */
  #runClock(): () => void {
    const side = this.#sideOnClock;
    let timer: number | undefined;
    // A timer may fire a little early.
    const checkTime = (side: Side, clock: Clock) => {
      if (clock.left(side) === 0) this.liveGame.timeout(side);
      else timer = setTimeout(checkTime, clock.left(side), side, clock);
    };
    untracked(() => {
      const { clock } = this;
      clock?.run(side);
      if (clock && side) timer = setTimeout(checkTime, clock.left(side), side, clock);
    });
    return () => clearTimeout(timer);
  }

  #saveRunningClock(): void {
    if (this.clock?.running) this.#saver.saveView({ clock: this.clock.toJSON() });
  }
}

function callFor(before: Game, after: Game): Call | undefined {
  if (after.outcome?.reason === "checkmate") return "mate";
  if (before.inCheck) return after.inCheck ? "parried-with-check" : "parried";
  return after.inCheck ? "check" : undefined;
}
