import type { Square } from "../../lib/types.ts";
import { distance } from "../../shared/geometry.ts";
import { centreOf, type Layout, rowsOf } from "../art/layout.ts";
import { el, percent } from "../dom.ts";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Invisible cells over the canvas, for the keyboard's cursor and for screen readers. */
export class AriaGrid {
  readonly element = el("div", { role: "grid", tabindex: "0", "aria-describedby": "help" });
  #layout: Layout | null = null;
  #rows: Square[][] = [];
  #cells = new Map<Square, HTMLElement>();
  #cursor: Square = "";
  /** The column that up and down keep to, where rows are staggered. */
  #column = 0;

  constructor(activate: (square: Square) => void) {
    // A screen reader may click a cell with no pointer events before it.
    let hadPointerDown = false;
    this.element.addEventListener("pointerdown", () => {
      hadPointerDown = true;
      this.element.classList.add("pointer-focus");
    });
    this.element.addEventListener("blur", () => this.element.classList.remove("pointer-focus"));
    this.element.addEventListener("click", ({ target, detail }) => {
      const { square } = (target as HTMLElement).dataset;
      if (square && (!hadPointerDown || detail === 0)) activate(square);
      if (square) this.moveTo(square);
      hadPointerDown = false;
    });
  }

  /** Whether the focus came from a pointer. The cursor is then hidden until a key is used. */
  get hasPointerFocus(): boolean {
    return this.element.classList.contains("pointer-focus");
  }

  showCursor(): void {
    this.element.classList.remove("pointer-focus");
  }

  get cursor(): Square {
    return this.#cursor;
  }

  update(layout: Layout, label: (square: Square) => string): void {
    if (layout !== this.#layout) this.#build(layout);
    for (const [square, cell] of this.#cells) {
      const text = label(square);
      if (cell.getAttribute("aria-label") !== text) cell.setAttribute("aria-label", text);
    }
  }

  select(selected: Square | undefined): void {
    for (const [square, cell] of this.#cells) {
      if (square === selected) cell.setAttribute("aria-selected", "true");
      else cell.removeAttribute("aria-selected");
    }
  }

  moveTo(square: Square | undefined, keepColumn = false): void {
    const cell = square && this.#cells.get(square);
    if (!cell || !this.#layout) return;
    this.#cells.get(this.#cursor)?.removeAttribute("part");
    cell.setAttribute("part", "cursor");
    this.#cursor = square;
    if (!keepColumn) this.#column = centreOf(this.#layout, square).x;
    this.element.setAttribute("aria-activedescendant", cell.id);
  }

  /** Moves the cursor. Returns whether the key is one that does. */
  moveByKey(key: string): boolean {
    const layout = this.#layout;
    const at = this.#rows.findIndex((row) => row.includes(this.#cursor));
    const row = this.#rows[at];
    if (!layout || !row) return false;
    const [across, down] = ARROWS[key] ?? [0, 0];
    if (key === "Home" || key === "End") this.moveTo(row.at(key === "Home" ? 0 : -1));
    else if (across) this.moveTo(row[row.indexOf(this.#cursor) + across]);
    else if (down) {
      const aim = { x: this.#column, y: 0 };
      const gap = (square: Square) => distance(centreOf(layout, square), aim);
      this.moveTo([...(this.#rows[at + down] ?? [])].sort((a, b) => gap(a) - gap(b))[0], true);
    } else return false;
    return true;
  }

  #build(layout: Layout): void {
    this.#layout = layout;
    this.#rows = rowsOf(layout);
    this.#cells = new Map();
    const cellOf = (square: Square) => {
      const { x, y } = centreOf(layout, square);
      const cell = el("div", { role: "gridcell", id: `at-${square}`, "data-square": square });
      cell.style.left = percent(x - 0.5, layout.width);
      cell.style.top = percent(y - 0.5, layout.height);
      this.#cells.set(square, cell);
      return cell;
    };
    this.element.style.setProperty("--cell", percent(1, layout.width));
    this.element.classList.toggle("points", !layout.hasCells);
    this.element.replaceChildren(
      ...this.#rows.map((row) => el("div", { role: "row" }, ...row.map(cellOf))),
    );
    // The third row from the bottom, where the user's front pieces usually start.
    const start = this.#rows.at(-3) ?? [];
    this.moveTo(start[start.length >> 1]);
  }
}
