import type { Square } from "../../lib/types.ts";
import { distance, type Point } from "../../shared/geometry.ts";
import { centreOf } from "../art/layout.ts";
import { el, percent } from "../dom.ts";
import type { BoardCanvas } from "./canvas.ts";
import { type Choice, choiceButton, closeBox } from "./choice-bar.ts";

/** How bad it would be to cover each square. One that is left out may be covered freely. */
type Costs = ReadonlyMap<Square, number>;

/** The one message that floats over the board. Taps pass through it. */
export class MessageBox {
  readonly element = el("div", { hidden: "" });
  readonly #view: BoardCanvas;
  readonly #grid: HTMLElement;
  #timer = 0;

  /** Focus goes back to `grid` when the box that held it closes. */
  constructor(view: BoardCanvas, grid: HTMLElement) {
    this.#view = view;
    this.#grid = grid;
  }

  /** A refusal fades by itself. A result stays until the position changes. */
  show(kind: "refusal" | "result", text: string, costs: Costs, action?: Choice): void {
    this.hide();
    this.element.setAttribute("part", `message ${kind}`);
    this.element.replaceChildren(text, ...(action ? [choiceButton(action)] : []));
    this.#place(this.element, costs);
    if (kind === "result") return;
    this.#timer = window.setTimeout(() => this.hide(), 2500 + text.length * 40);
  }

  hide(): void {
    clearTimeout(this.#timer);
    closeBox(this.element, this.#grid);
  }

  /** Tries places on a fine grid. The best covers the least, and then is nearest the middle. */
  #place(box: HTMLElement, costs: Costs): void {
    const { layout, element } = this.#view;
    box.hidden = false;
    const unit = element.clientWidth / layout.width || 1;
    const width = box.offsetWidth / unit;
    const height = box.offsetHeight / unit;
    const middle = { x: layout.width / 2, y: layout.height / 2 };
    const spots = [...costs].map(([square, weight]) => ({ ...centreOf(layout, square), weight }));
    const costAt = (centre: Point) => {
      let cost = distance(centre, middle);
      for (const { x, y, weight } of spots) {
        const across = width / 2 + 0.45 - Math.abs(x - centre.x);
        const down = height / 2 + 0.45 - Math.abs(y - centre.y);
        cost += weight * Math.max(0, Math.min(across, down, 0.5));
      }
      return cost;
    };
    let best = middle;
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
