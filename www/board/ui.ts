import type { Square } from "../lib/types.ts";
import { ignoreDoubleTaps } from "../shared/double-tap.ts";
import { nextSide } from "../shared/sides.ts";
import { AriaGrid } from "./a11y/aria-grid.ts";
import { Wording } from "./a11y/wording.ts";
import type { Figure } from "./art/drawing.ts";
import type { Scene } from "./art/scene.ts";
import { DEFAULTS, type Settings } from "./attributes.ts";
import { el, setChildren } from "./dom.ts";
import type { InputHandler } from "./input/handler.ts";
import { watchPointer } from "./input/pointer.ts";
import type { BoardEventDetails, ClockReader, PieceImages, RefusalDetail, Shape } from "./types.ts";
import { type Appearance, BoardCanvas } from "./view/canvas.ts";
import { type Choice, ChoiceBar } from "./view/choice-bar.ts";
import { MessageBox } from "./view/message-box.ts";
import { iconCanvas } from "./view/piece-canvas.ts";
import { LoadedImages } from "./view/piece-images.ts";
import { applyStyles } from "./view/styles.ts";

/** Where the user's input goes. */
export interface BoardInput {
  handler(): InputHandler;
  /** Whether the pointer draws, and so moves no piece. */
  hasPen(): boolean;
  /** A whole click on a square, as assistive technology makes it. */
  activate(square: Square): void;
}

type Layer = Pick<Scene, "selected"> & { readonly shapes: readonly Shape[] };

/** The element's shadow tree, and all that its modes share: the picture, words and events. */
export class BoardUi {
  readonly view = new BoardCanvas(appearanceOf(DEFAULTS));
  readonly grid: AriaGrid;
  readonly messageBox: MessageBox;
  readonly board = el("div", { part: "board" });
  readonly choices: ChoiceBar;
  readonly badge = el("div", { part: "badge", hidden: "" });
  readonly thinking = el("div", { part: "thinking", role: "img", hidden: "" });
  /** What takes the input now. It changes with the mode. */
  readonly handler: () => InputHandler;
  readonly endDrag: () => void;
  settings: Settings = DEFAULTS;
  clock: ClockReader | null = null;
  wording = new Wording(DEFAULTS);
  readonly #host: HTMLElement;
  readonly #root = el("div", { class: "root" });
  readonly #area = el("div", { class: "board-area" }, this.board);
  readonly #panel = el("div", { part: "panel", hidden: "" });
  readonly #error = el("div", { part: "error", role: "alert", hidden: "" });
  readonly #help = el("div", { id: "help", hidden: "" });
  readonly #log = el("div", { class: "unseen", role: "log", "aria-live": "polite" });
  #scene: Scene = { pieces: [] };
  #shapes: readonly Shape[] = [];
  /** What is shown over the scene, by who shows it. */
  readonly #layers = new Map<object, Layer>();
  #stopStyling: (() => void) | undefined;

  constructor(host: HTMLElement, input: BoardInput) {
    this.#host = host;
    this.handler = input.handler;
    this.grid = new AriaGrid(input.activate);
    this.messageBox = new MessageBox(this.view, this.grid.element);
    this.choices = new ChoiceBar(this.board, this.grid.element);
    const { view, grid, messageBox } = this;
    this.board.append(view.element, grid.element, this.thinking);
    this.board.append(messageBox.element, this.badge);
    this.#root.append(this.#area, this.choices.element, this.#panel, this.#error);
    this.#root.append(this.#help, this.#log, view.cssColours.element);
    host.attachShadow({ mode: "open" }).append(this.#root);
    ignoreDoubleTaps(this.#root);
    this.endDrag = watchPointer(grid.element, view, input.handler, input.hasPen);
  }

  connect(): void {
    this.#stopStyling = applyStyles(this.#host);
    this.view.connect();
  }

  disconnect(): void {
    this.#stopStyling?.();
    this.messageBox.hide();
    this.choices.close();
    this.view.disconnect();
  }

  configure(settings: Settings): void {
    const { lang, theme, controls, shapes, pieceImages } = settings;
    const wording = new Wording(settings);
    if (JSON.stringify(pieceImages) !== JSON.stringify(this.settings.pieceImages))
      this.#loadImages(pieceImages);
    this.settings = settings;
    this.wording = wording;
    if (shapes) this.shapes = shapes;
    this.view.appearance = appearanceOf(settings);
    const { width, height } = this.view.layout;
    this.#root.style.setProperty("--ratio", `${width / height}`);
    this.#root.lang = lang;
    this.#root.dataset.theme = theme;
    this.grid.element.ariaLabel = wording.boardName();
    this.choices.element.ariaLabel = wording.text("board-choices");
    this.thinking.ariaLabel = wording.text("board-thinking");
    this.#area.hidden = false;
    this.#error.hidden = true;
    if (controls === "none") this.messageBox.hide();
  }

  /** Puts controls under the board. With `showsRecord`, the help says that the arrow keys step. */
  showControls(given: readonly (HTMLElement | undefined)[], showsRecord: boolean): void {
    const { settings, wording } = this;
    const { drawable, controls } = settings;
    const parts = given.flatMap((part) => part ?? []);
    setChildren(this.#panel, parts);
    this.#panel.hidden = parts.length === 0 || controls === "none";
    const help = wording.text(showsRecord ? "board-help-record" : "board-help");
    this.#help.textContent = drawable ? `${help} ${wording.text("board-help-drawing")}` : help;
  }

  #loadImages(addresses: PieceImages | null): void {
    const fail = (address: string) => {
      const message = this.wording.text("board-no-image", { address: address.slice(0, 200) });
      this.emit("error", { code: "load-failed", message, attribute: "piece-images" });
    };
    const restyle = () => this.view.restyle();
    this.view.images = addresses ? new LoadedImages(addresses, restyle, fail) : undefined;
    restyle();
  }

  /** Brings the next side to the bottom. */
  flip(): void {
    const { variant, sides, bottom } = this.settings;
    const playing = variant.seatings.find(({ length }) => length === sides) ?? variant.sides;
    this.#host.setAttribute("orientation", nextSide(playing, bottom));
  }

  /** Shows a message in place of the board. */
  fail(message: string): void {
    this.#area.hidden = this.#panel.hidden = true;
    this.choices.close();
    this.#error.hidden = false;
    this.#error.textContent = message;
  }

  get shapes(): readonly Shape[] {
    return this.#shapes;
  }

  set shapes(shapes: readonly Shape[]) {
    this.#shapes = shapes;
    this.view.show(this.scene);
  }

  get scene(): Scene {
    const host = { shapes: this.#shapes };
    const layers = [...this.#layers.values()];
    const shapes = [host, this.#scene, ...layers].flatMap(({ shapes = [] }) => shapes);
    return Object.assign({}, this.#scene, ...layers, { shapes });
  }

  /** Shows something over every scene, in place of what the same owner showed before. */
  setLayer(owner: object, layer: Layer): void {
    this.#layers.set(owner, layer);
    this.view.show(this.scene);
    this.grid.select(this.scene.selected);
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.view.show(this.scene);
    const pieces = new Map(scene.pieces.map((piece) => [piece.square, piece]));
    const label = (square: string) => this.wording.cell(square, pieces.get(square), scene);
    this.grid.update(this.view.layout, label);
    this.grid.select(this.scene.selected);
  }

  /** A piece to put on a button. */
  icon(figure: Figure): HTMLElement {
    return iconCanvas(figure, this.view.style, Math.ceil(36 * devicePixelRatio));
  }

  /** Tells a screen reader. A log, so that a quick reply does not cut the last move short. */
  announce(words: string): void {
    this.#log.append(el("div", {}, words));
    if (this.#log.childElementCount > 4) this.#log.firstElementChild?.remove();
  }

  /** Shows a message where it hides least, unless the host shows its own. */
  showMessage(kind: "refusal" | "result", text: string, action?: Choice): void {
    if (this.settings.controls === "none") return;
    const costs = new Map(this.#scene.pieces.map(({ square }) => [square, 4]));
    for (const square of this.#scene.forced ?? []) costs.set(square, 40);
    this.messageBox.show(kind, text, costs, action);
  }

  /** Says why the user's move or edit was not made, unless the host says it itself. */
  refuse(detail: RefusalDetail): void {
    if (!this.emit("refusal", detail)) return;
    this.announce(detail.message);
    this.showMessage("refusal", detail.message);
  }

  /** Returns false if a listener cancelled the event. */
  emit<Name extends keyof BoardEventDetails>(name: Name, detail: BoardEventDetails[Name]): boolean {
    // An `error` that bubbled would reach window.onerror as if a script had failed.
    const bubbles = name !== "error";
    const cancelable = name === "beforemove" || name === "refusal";
    const options = { detail, bubbles, composed: bubbles, cancelable };
    return this.#host.dispatchEvent(new CustomEvent(name, options));
  }
}

function appearanceOf({
  variant,
  bottom,
  sides,
  script,
  coordinates,
  theme,
}: Settings): Appearance {
  return { variant, bottom, sides, script, coordinates, contrast: theme === "contrast" };
}
