import type { Square } from "../../lib/types.ts";
import { type Choice, choiceButton, closeBox } from "./choice-bar.ts";
import { el, percent } from "../dom.ts";
import { centreOf, distance, type Point } from "../art/layout.ts";
import type { View } from "./canvas.ts";

/** How much it would cost to cover each square. */
type Costs = ReadonlyMap<Square, number>;

/** The one message that floats over the board. Taps pass through it. */
export class Notices {
  readonly message = el("div", { hidden: "" });
  readonly #view: View;
  readonly #home: HTMLElement;
  #timer = 0;

  /** Focus goes back to `home` when the box that held it closes. */
  constructor(view: View, home: HTMLElement) {
    this.#view = view;
    this.#home = home;
  }

  /** A refusal fades by itself. A result stays until the position changes. */
  tell(kind: "refusal" | "result", text: string, costs: Costs, action?: Choice): void {
    this.hush();
    this.message.setAttribute("part", `message ${kind}`);
    this.message.replaceChildren(text, ...(action ? [choiceButton(action)] : []));
    this.#place(this.message, costs);
    if (kind === "result") return;
    this.#timer = window.setTimeout(() => this.hush(), 2500 + text.length * 40);
  }

  hush(): void {
    clearTimeout(this.#timer);
    closeBox(this.message, this.#home);
  }

  #place(box: HTMLElement, costs: Costs): void {
    const { layout, canvas } = this.#view;
    box.hidden = false;
    const unit = canvas.clientWidth / layout.width || 1;
    const [width, height] = [box.offsetWidth / unit, box.offsetHeight / unit];
    const aim = { x: layout.width / 2, y: layout.height / 2 };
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
