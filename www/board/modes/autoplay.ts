import { button, icon, setName } from "../dom.ts";
import type { BoardUi } from "../ui.ts";

const PLAY = "M7 5l12 7-12 7z";
const PAUSE = "M8 5v14M16 5v14";

/** Plays a record's moves by itself, as the attribute `autoplay` asks, until it is paused. */
export class Autoplay {
  readonly #icons = { play: icon(PLAY), pause: icon(PAUSE) };
  readonly button = button({ "data-repeats": "" }, () => this.#toggle());
  readonly #ui: BoardUi;
  readonly #go: (plies: number) => void;
  #intervalMs: number | null = null;
  #isPaused = false;
  #isAtEnd = false;
  /** 0 while none is running. */
  #timer = 0;

  /** `go` walks along the record. */
  constructor(ui: BoardUi, go: (plies: number) => void) {
    this.#ui = ui;
    this.#go = go;
  }

  update(isAtEnd = this.#isAtEnd): void {
    const { settings, wording } = this.#ui;
    const { autoplay } = settings;
    if (autoplay !== this.#intervalMs) {
      this.stopTimer();
      this.#isPaused = false;
    }
    this.#intervalMs = autoplay;
    this.#isAtEnd = isAtEnd;
    const isRunning = autoplay !== null && !this.#isPaused && !isAtEnd;
    const offered = isRunning ? "pause" : "play";
    this.button.hidden = autoplay === null;
    if (!this.button.contains(this.#icons[offered]))
      this.button.replaceChildren(this.#icons[offered]);
    setName(this.button, wording.text(`board-autoplay-${offered}`));
    if (isRunning) this.#timer ||= window.setTimeout(() => this.#next(), autoplay);
    else this.stopTimer();
  }

  /** Someone has taken over. */
  pause(): void {
    this.#isPaused = true;
    this.update();
  }

  stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #next(): void {
    this.#timer = 0;
    this.#go(1);
  }

  #toggle(): void {
    this.#isPaused = this.#timer !== 0;
    if (this.#isAtEnd) this.#go(-Infinity);
    this.update();
  }
}
