import type { Square } from "../../lib/types.ts";
import { SHAPE_COLOURS } from "../art/shapes.ts";
import { button, el, icon, setName } from "../dom.ts";
import type { Pen, Shape } from "../types.ts";
import type { BoardUi } from "../ui.ts";
import { click } from "./handler.ts";

const PEN = "M4 20l1-5L16 4l4 4L9 19z";
const ERASER = "M20 20H9l-5-5L15 4l6 6-10 10M9 10l6 6";

/** What holds the shapes that the user changes: a record's node, or else the element. */
export interface ShapeOwner {
  get(): readonly Shape[];
  set(shapes: readonly Shape[]): void;
}

/** Lets the user draw arrows and rings: with the right button, or with a pen in any way. */
export class ShapeDrawing {
  readonly toolbar = el("div", { role: "group" });
  readonly #ui: BoardUi;
  readonly #owner: () => ShapeOwner;
  readonly #penButtons = new Map<Pen, HTMLElement>();
  readonly #eraser = button({}, () => this.clear(), icon(ERASER));
  #pen: Pen | null = null;
  /** The shape that is being drawn, with the pointer that draws it unless the keyboard does. */
  #draft: { shape: Shape; pointerId?: number } | undefined;

  constructor(ui: BoardUi, owner: () => ShapeOwner) {
    this.#ui = ui;
    this.#owner = owner;
    for (const [pen, colour] of SHAPE_COLOURS) {
      const picture = icon(PEN);
      picture.style.fill = colour;
      const toggle = () => {
        this.pen = this.#pen === pen ? null : pen;
      };
      this.#penButtons.set(pen, button({ "data-repeats": "" }, toggle, picture));
    }
    this.toolbar.append(el("div", { class: "row" }, ...this.#penButtons.values(), this.#eraser));
    this.#watchPointer(ui.grid.element);
  }

  get pen(): Pen | null {
    return this.#pen;
  }

  set pen(pen: Pen | null) {
    this.#pen = pen;
    this.cancel();
    if (pen) this.#ui.handler().cancel();
    this.update();
  }

  /** Whether a drag, a tap and Enter draw, and do not move pieces. */
  get hasPen(): boolean {
    return this.#ui.settings.drawable && this.#pen !== null;
  }

  get isUnderWay(): boolean {
    return this.#draft !== undefined;
  }

  update(): void {
    const { wording, grid, settings } = this.#ui;
    grid.element.classList.toggle("pen", this.hasPen);
    if (!settings.drawable) return;
    for (const [pen, element] of this.#penButtons) {
      setName(element, wording.text(`board-pen-${pen}`));
      element.ariaPressed = `${pen === this.#pen}`;
    }
    setName(this.#eraser, wording.text("board-erase-shapes"));
  }

  /**
   * A whole click, as the keyboard and assistive technology make it. With a pen, or if it `draws`,
   * the first starts a shape and the second ends it. Any other goes to the pieces.
   */
  activate(square: Square, draws = false): void {
    if (draws || this.hasPen || this.#draft) this.#mark(square);
    else click(this.#ui.handler(), square);
  }

  #mark(square: Square): void {
    if (this.#draft) {
      this.extend(square);
      this.#finish();
      return;
    }
    this.#show({ shape: { from: square, color: this.#pen ?? "green" } });
    this.#ui.announce(this.#ui.wording.text("board-shape-started"));
  }

  /** Leads the shape that is being drawn to a square. Back on its first, it is a ring. */
  extend(square: Square | null): void {
    if (!this.#draft || !square) return;
    const { to: _, ...ring } = this.#draft.shape;
    this.#show({ ...this.#draft, shape: square === ring.from ? ring : { ...ring, to: square } });
  }

  /** Returns whether a shape was being drawn. */
  cancel(): boolean {
    if (!this.#draft) return false;
    this.#show(undefined);
    return true;
  }

  clear(): void {
    if (this.#owner().get().length > 0) this.#keep([], this.#ui.wording.text("board-shape-erased"));
  }

  #watchPointer(surface: HTMLElement): void {
    const squareOf = ({ x, y }: PointerEvent) => this.#ui.view.squareAt(x, y);
    const isDrawing = ({ pointerId }: PointerEvent) => this.#draft?.pointerId === pointerId;
    surface.addEventListener("contextmenu", (event) => {
      if (this.#ui.settings.drawable) event.preventDefault();
    });
    surface.addEventListener("pointerdown", (event) => {
      const from = squareOf(event);
      const draws =
        event.button === 2 ? this.#ui.settings.drawable : event.button === 0 && this.hasPen;
      this.cancel();
      if (!draws || !from || !event.isPrimary) return;
      const color = colourOfKeys(event) ?? this.#pen ?? "green";
      this.#show({ shape: { from, color }, pointerId: event.pointerId });
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    });
    surface.addEventListener("pointermove", (event) => {
      if (isDrawing(event)) this.extend(squareOf(event));
    });
    surface.addEventListener("pointerup", (event) => {
      if (!isDrawing(event)) return;
      const square = squareOf(event);
      this.extend(square);
      if (square) this.#finish();
      else this.cancel();
    });
    surface.addEventListener("pointercancel", () => this.cancel());
  }

  /** Drawing a shape again erases it, or replaces it if it had another colour or a width. */
  #finish(): void {
    const shape = this.#draft?.shape;
    if (!shape) return;
    this.cancel();
    const { wording } = this.#ui;
    const shapes = this.#owner().get();
    const old = shapes.find(({ from, to }) => from === shape.from && to === shape.to);
    const others = shapes.filter((each) => each !== old);
    const erases = old && !old.width && (old.color ?? "green") === shape.color;
    if (erases) this.#keep(others, wording.text("board-shape-erased"));
    else this.#keep([...others, shape], wording.shape(shape));
  }

  #keep(shapes: readonly Shape[], announcement: string): void {
    const owner = this.#owner();
    owner.set(shapes);
    this.#ui.announce(announcement);
    this.#ui.emit("shapeschange", { shapes: owner.get() });
  }

  #show(draft: { shape: Shape; pointerId?: number } | undefined): void {
    this.#draft = draft;
    this.#ui.setLayer(this, { shapes: draft ? [draft.shape] : [] });
  }
}

/** The colour that the keys held down ask for, as on other boards. */
function colourOfKeys({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): Pen | undefined {
  const asksRed = shiftKey || ctrlKey;
  const asksBlue = altKey || metaKey;
  if (asksRed) return asksBlue ? "yellow" : "red";
  return asksBlue ? "blue" : undefined;
}
