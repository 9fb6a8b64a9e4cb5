import { autoUpdate, computePosition, detectOverflow, flip, offset } from "@floating-ui/dom";
import { button, el, hasFocus } from "../dom.ts";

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
  #stopFollowing: (() => void) | undefined;

  constructor(board: HTMLElement, grid: HTMLElement) {
    this.#board = board;
    this.#grid = grid;
  }

  offer(choices: readonly Choice[], question?: string): void {
    this.close();
    const bar = this.element;
    if (choices.length === 0 || !bar.isConnected) return;
    const heading = question ? [el("p", {}, question)] : [];
    bar.replaceChildren(...heading, ...choices.map(choiceButton));
    bar.hidden = false;
    if (!bar.showPopover) return;
    bar.popover = "manual";
    bar.showPopover();
    this.#stopFollowing = autoUpdate(this.#board, bar, () => this.#place());
  }

  close(): void {
    closeBox(this.element, this.#grid);
    this.#dock();
  }

  /** Stops floating, and takes a row of the element. */
  #dock(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
    this.element.removeAttribute("popover");
  }

  async #place(): Promise<void> {
    const following = this.#stopFollowing;
    const { x, y, middlewareData } = await computePosition(this.#board, this.element, {
      strategy: "fixed",
      placement: "bottom-start",
      middleware: [
        offset(2),
        flip({ fallbackPlacements: ["right-end", "top-start", "left-end"] }),
        { name: "overflow", fn: async (state) => ({ data: await detectOverflow(state) }) },
      ],
    });
    if (following && following !== this.#stopFollowing) return;
    const overflows: number[] = Object.values(middlewareData.overflow);
    if (overflows.some((pixels) => pixels > 1)) this.#dock();
    else Object.assign(this.element.style, { left: `${x}px`, top: `${y}px` });
  }
}
