import { signal } from "@preact/signals";
import type { GameClock, Side } from "hansu";
import type { ClockData, TimeControl } from "../storage/saved-game.ts";

export interface Reading {
  /** What is left of the main time, or of the present period. */
  time: number;
  periods: number;
  inByoYomi: boolean;
}

/** Returning an increment that has been spent must not lose the game on the spot. */
const LEAST_AFTER_TAKE_BACK = 3000;

/** Main time that the computer leaves alone. Showing and saving each of its moves is paid from it. */
const KEPT_FOR_THE_PAGE = 5000;

/** A game clock for any number of sides. It has no timer of its own. */
export class Clock {
  readonly control: TimeControl;
  readonly #left = signal<ClockData["left"]>({});
  readonly #now: () => number;
  readonly #running = signal<{ side: Side; since: number } | null>(null);

  constructor({ control, left }: ClockData, now = () => performance.now()) {
    this.control = control;
    this.#left.value = left;
    this.#now = now;
  }

  get running(): Side | null {
    return this.#running.value?.side ?? null;
  }

  /** The time until `side` loses. */
  left(side: Side): number {
    const { main, periods, period } = this.control;
    const running = this.#running.value;
    const used = running?.side === side ? this.#now() - running.since : 0;
    return Math.max(0, (this.#left.value[side] ?? main + periods * period) - used);
  }

  read(side: Side): Reading {
    const { periods, period } = this.control;
    const left = this.left(side);
    const main = left - periods * period;
    if (main > 0 || periods === 0) return { time: main, periods, inByoYomi: false };
    const unused = Math.ceil(left / period);
    return { time: left - Math.max(0, unused - 1) * period, periods: unused, inByoYomi: true };
  }

  /** The time that the computer may plan with. It never counts on a later period. */
  forComputer(side: Side): GameClock {
    const { increment, periods, period } = this.control;
    const { time, inByoYomi } = this.read(side);
    if (inByoYomi) return { remainingMs: 0, byoyomiMs: time };
    if (periods > 0) return { remainingMs: time, byoyomiMs: period };
    return { remainingMs: Math.max(0, time - KEPT_FOR_THE_PAGE), incrementMs: increment };
  }

  /** Runs the clock of `side`, or of nobody. */
  run(side: Side | null): void {
    const { running } = this;
    if (side === running) return;
    if (running) this.#setLeft(running, this.left(running));
    this.#running.value = side && { side, since: this.#now() };
  }

  /** Stops the clock after a move by `side`, which earns its increment or a fresh period. */
  press(side: Side): void {
    this.run(null);
    if (!this.#renewPeriod(side)) this.#setLeft(side, this.left(side) + this.control.increment);
  }

  /**
   * Stops the clock after moves were taken back. `movers` has a side once for each increment that
   * it must return. Time used is not given back, but a period that has begun starts afresh.
   */
  takeBack(movers: readonly Side[]): void {
    const { running } = this;
    this.run(null);
    if (running) this.#renewPeriod(running);
    for (const side of movers) {
      if (this.#renewPeriod(side)) continue;
      const left = this.left(side);
      const least = Math.min(left, LEAST_AFTER_TAKE_BACK);
      this.#setLeft(side, Math.max(left - this.control.increment, least));
    }
  }

  /** Returns whether `side` is in byo-yomi. */
  #renewPeriod(side: Side): boolean {
    const { periods, inByoYomi } = this.read(side);
    if (inByoYomi) this.#setLeft(side, periods * this.control.period);
    return inByoYomi;
  }

  #setLeft(side: Side, time: number): void {
    this.#left.value = { ...this.#left.value, [side]: time };
  }

  toJSON(): ClockData {
    const left = { ...this.#left.value };
    if (this.running) left[this.running] = this.left(this.running);
    return { control: this.control, left };
  }
}

/** `"4:05"`, rounded up, so that zero means that the time is over. */
export function formatTime(time: number): string {
  const seconds = Math.ceil(time / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
