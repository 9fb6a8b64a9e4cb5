import { lazy } from "../../lib/lazy.ts";
import { button, el, hasFocus } from "../dom.ts";

const loadFloating = lazy(() => import("./floating.ts"));

export interface Choice {
  /** Its name for screen readers, and its text unless it has `content`. */
  readonly name: string;
  readonly content?: readonly (Node | string)[];
  readonly pressed?: boolean;
  readonly choose: () => void;
}

export function choiceButton({ name, content, pressed, choose }: Choice): HTMLElement {
  const element = button({}, choose, ...(content ?? [name]));
  if (content) element.setAttribute("aria-label", name);
  if (pressed !== undefined) element.setAttribute("aria-pressed", `${pressed}`);
  return element;
}

/** Empties and hides a box. If it held the focus, that goes back to `grid`. */
export function closeBox(box: HTMLElement, grid: HTMLElement): void {
  if (box.hidden) return;
  if (hasFocus(box)) {
    grid.classList.toggle("pointer-focus", !box.querySelector(":focus-visible"));
    grid.focus({ preventScroll: true });
  }
  box.hidden = true;
  box.replaceChildren();
}

/**
 * The buttons that a picked piece offers. They never cover the board: they pop up beside it, over
 * the host's page, and where the window has no room for that they take a row of the element.
 */
export class ChoiceBar {
  readonly element = el("div", { part: "choices", role: "group", hidden: "" });
  readonly #board: HTMLElement;
  readonly #grid: HTMLElement;
  /** Aborted when the bar stops floating. */
  #floating: AbortController | undefined;

  constructor(board: HTMLElement, grid: HTMLElement) {
    this.#board = board;
    this.#grid = grid;
    // Someone who has begun to use the board may soon be offered a choice.
    grid.addEventListener("focus", () => loadFloating("en").catch(() => {}), { once: true });
  }

  offer(choices: readonly Choice[], question?: string): void {
    this.close();
    const bar = this.element;
    if (choices.length === 0 || !bar.isConnected) return;
    const heading = question ? [el("p", {}, question)] : [];
    bar.replaceChildren(...heading, ...choices.map(choiceButton));
    bar.hidden = false;
    if (typeof bar.showPopover === "function") this.#float();
  }

  close(): void {
    closeBox(this.element, this.#grid);
    this.#dock();
  }

  #float(): void {
    const bar = this.element;
    bar.popover = "manual";
    bar.showPopover();
    // Under the board, until the code that looks for room has come.
    const { left, bottom } = this.#board.getBoundingClientRect();
    Object.assign(bar.style, { left: `${left}px`, top: `${bottom + 2}px` });
    this.#floating = new AbortController();
    const { signal } = this.#floating;
    loadFloating("en").then(
      ({ keepBeside }) => {
        if (!signal.aborted) signal.onabort = keepBeside(this.#board, bar, () => this.#dock());
      },
      () => signal.aborted || this.#dock(),
    );
  }

  /** Stops floating, and takes a row of the element. */
  #dock(): void {
    this.#floating?.abort();
    this.element.removeAttribute("popover");
  }
}
