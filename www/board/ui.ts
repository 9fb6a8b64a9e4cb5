import { ignoreDoubleTaps } from "../shared/double-tap.ts";
import { AriaGrid } from "./a11y/aria-grid.ts";
import { Wording } from "./a11y/wording.ts";
import type { Figure } from "./art/drawing.ts";
import type { Scene } from "./art/scene.ts";
import { DEFAULTS, type Settings } from "./attributes.ts";
import { el } from "./dom.ts";
import { click, type InputHandler } from "./input/handler.ts";
import { watchPointer } from "./input/pointer.ts";
import type { BoardEventDetails, ClockReader, RefusalDetail, Shape } from "./types.ts";
import { type Appearance, BoardCanvas } from "./view/canvas.ts";
import { type Choice, ChoiceBar } from "./view/choice-bar.ts";
import { MessageBox } from "./view/message-box.ts";
import { iconCanvas } from "./view/piece-canvas.ts";
import { applyStyles } from "./view/styles.ts";

/** The element's shadow tree, and all that its modes share: the picture, words and events. */
export class BoardUi {
  readonly view = new BoardCanvas(appearanceOf(DEFAULTS));
  readonly grid = new AriaGrid((square) => click(this.handler(), square));
  readonly messageBox = new MessageBox(this.view, this.grid.element);
  readonly board = el("div", { part: "board" });
  readonly choices = new ChoiceBar(this.board, this.grid.element);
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
  #stopStyling: (() => void) | undefined;

  constructor(host: HTMLElement, handler: () => InputHandler) {
    this.#host = host;
    this.handler = handler;
    const { view, grid, messageBox } = this;
    this.board.append(view.element, grid.element, this.thinking);
    this.board.append(messageBox.element, this.badge);
    this.#root.append(this.#area, this.choices.element, this.#panel, this.#error);
    this.#root.append(this.#help, this.#log, view.cssColours.element);
    host.attachShadow({ mode: "open" }).append(this.#root);
    ignoreDoubleTaps(this.#root);
    this.endDrag = watchPointer(grid.element, view, handler);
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

  /** With `showsRecord`, the help says that the arrow keys step through it. */
  configure(settings: Settings, panel: HTMLElement | undefined, showsRecord: boolean): void {
    const { lang, theme, controls } = settings;
    const wording = new Wording(settings);
    this.settings = settings;
    this.wording = wording;
    this.view.appearance = appearanceOf(settings);
    const { width, height } = this.view.layout;
    this.#root.style.setProperty("--ratio", `${width / height}`);
    this.#root.lang = lang;
    this.#root.dataset.theme = theme;
    this.#help.textContent = wording.text(showsRecord ? "board-help-record" : "board-help");
    this.grid.element.ariaLabel = wording.boardName();
    this.choices.element.ariaLabel = wording.text("board-choices");
    this.thinking.ariaLabel = wording.text("board-thinking");
    this.#area.hidden = false;
    this.#error.hidden = true;
    this.#panel.hidden = !panel || controls === "none";
    if (this.#panel.firstChild !== panel) this.#panel.replaceChildren(panel ?? "");
    if (controls === "none") this.messageBox.hide();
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
    return { ...this.#scene, shapes: [...this.#shapes, ...(this.#scene.shapes ?? [])] };
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.view.show(this.scene);
    const pieces = new Map(scene.pieces.map((piece) => [piece.square, piece]));
    const label = (square: string) => this.wording.cell(square, pieces.get(square), scene);
    this.grid.update(this.view.layout, label, scene.selected);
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
