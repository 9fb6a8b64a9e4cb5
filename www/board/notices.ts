import type { Square } from "../lib/types.ts";
import { button, el, hasFocus, percent } from "./dom.ts";
import { centreOf, distance, type Point } from "./geometry.ts";
import type { View } from "./view.ts";

export interface Choice {
  /** Its name for screen readers, and its text unless it has `content`. */
  readonly name: string;
  readonly content?: readonly (Node | string)[];
  readonly pressed?: boolean;
  readonly choose: () => void;
}

/** Where a box should go: near a square, and off the squares that cost most to cover. */
export interface Placing {
  readonly near?: Square | undefined;
  readonly costs: ReadonlyMap<Square, number>;
}

/** The boxes that float over the board: one message, and one set of choices. */
export class Notices {
  readonly message = el("div", { hidden: "" });
  readonly choices = el("div", { part: "choices", role: "group", hidden: "" });
  readonly #view: View;
  readonly #home: HTMLElement;
  #timer = 0;

  /** Focus goes back to `home` when the box that held it closes. */
  constructor(view: View, home: HTMLElement) {
    this.#view = view;
    this.#home = home;
  }

  /** A refusal fades by itself. A result stays until the position changes. */
  tell(kind: "refusal" | "result", text: string, placing: Placing, action?: Choice): void {
    this.hush();
    this.message.setAttribute("part", `message ${kind}`);
    this.message.replaceChildren(text, ...(action ? [this.#button(action)] : []));
    this.#place(this.message, placing);
    if (kind === "result") return;
    this.#timer = window.setTimeout(() => this.hush(), 2500 + text.length * 40);
  }

  hush(): void {
    clearTimeout(this.#timer);
    this.#close(this.message);
  }

  offer(choices: readonly Choice[], placing: Placing, question?: string): void {
    this.#close(this.choices);
    if (choices.length === 0) return;
    const heading = question ? [el("p", {}, question)] : [];
    this.choices.replaceChildren(...heading, ...choices.map((choice) => this.#button(choice)));
    this.#place(this.choices, placing);
  }

  #button({ name, content, pressed, choose }: Choice): HTMLElement {
    const element = button({}, choose, ...(content ?? [name]));
    if (content) element.setAttribute("aria-label", name);
    if (pressed !== undefined) element.setAttribute("aria-pressed", `${pressed}`);
    return element;
  }

  #close(box: HTMLElement): void {
    if (box.hidden) return;
    if (hasFocus(box)) {
      this.#home.classList.toggle("pointed", !box.querySelector(":focus-visible"));
      this.#home.focus({ preventScroll: true });
    }
    box.hidden = true;
    box.replaceChildren();
  }

  #place(box: HTMLElement, { near, costs }: Placing): void {
    const { layout, canvas } = this.#view;
    box.hidden = false;
    const unit = canvas.clientWidth / layout.width || 1;
    const [width, height] = [box.offsetWidth / unit, box.offsetHeight / unit];
    const aim = near ? centreOf(layout, near) : { x: layout.width / 2, y: layout.height / 2 };
    const spots = [...costs].map(([square, weight]) => ({ ...centreOf(layout, square), weight }));
    const costAt = (centre: Point) => {
      let cost = distance(centre, aim);
      for (const { x, y, weight } of spots) {
        const across = width / 2 + 0.45 - Math.abs(x - centre.x);
        const down = height / 2 + 0.45 - Math.abs(y - centre.y);
        cost += weight * Math.max(0, Math.min(across, down, 0.5));
      }
      return cost;
    };
    let best = { x: layout.width / 2, y: layout.height / 2 };
    let least = costAt(best);
    for (let y = height / 2 + 0.05; y <= layout.height - height / 2; y += 0.125) {
      for (let x = width / 2 + 0.05; x <= layout.width - width / 2; x += 0.25) {
        const cost = costAt({ x, y });
        if (cost < least) [best, least] = [{ x, y }, cost];
      }
    }
    box.style.left = percent(best.x - width / 2, layout.width);
    box.style.top = percent(best.y - height / 2, layout.height);
  }
}
