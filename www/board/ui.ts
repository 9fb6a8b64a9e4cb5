import { variants } from "../lib/index.ts";
import type { Side } from "../lib/types.ts";
import type { Figure } from "./art/drawing.ts";
import { type Choice, ChoiceBar } from "./view/choice-bar.ts";
import { el } from "./dom.ts";
import { ignoreDoubleTaps } from "../shared/double-tap.ts";
import { Grid } from "./a11y/aria-grid.ts";
import { click, type Hand } from "./input/handler.ts";
import { Notices } from "./view/message-box.ts";
import { pieceCanvas } from "./piece-image.ts";
import { watchPointer } from "./input/pointer.ts";
import type { Scene } from "./view/scene.ts";
import { DEFAULTS, type Settings } from "./attributes.ts";
import { koreanPoint, Speech } from "./a11y/wording.ts";
import { applyStyles } from "./view/styles.ts";
import type { BoardEventDetails, RefusalDetail, Shape } from "./types.ts";
import { View } from "./view/canvas.ts";

/** The element's shadow tree, and all that its modes share: the picture, words and events. */
export class Stage {
  readonly view = new View();
  readonly grid = new Grid((square) => click(this.hand(), square));
  readonly notices = new Notices(this.view, this.grid.element);
  readonly board = el("div", { part: "board" });
  readonly choices = new ChoiceBar(this.board, this.grid.element);
  readonly badge = el("div", { part: "badge", hidden: "" });
  readonly thinking = el("div", { part: "thinking", role: "img", hidden: "" });
  readonly hand: () => Hand;
  readonly endDrag: () => void;
  settings: Settings = DEFAULTS;
  speech = new Speech("en", false);
  readonly #host: HTMLElement;
  readonly #root = el("div", { class: "root" });
  readonly #area = el("div", { class: "stage" }, this.board);
  readonly #panel = el("div", { part: "panel", hidden: "" });
  readonly #error = el("div", { part: "error", role: "alert", hidden: "" });
  readonly #help = el("div", { id: "help", hidden: "" });
  readonly #log = el("div", { class: "unseen", role: "log", "aria-live": "polite" });
  #scene: Scene = { pieces: [] };
  #shapes: readonly Shape[] = [];
  #stopStyling: (() => void) | undefined;

  constructor(host: HTMLElement, hand: () => Hand) {
    this.#host = host;
    this.hand = hand;
    const { view, grid, notices } = this;
    this.board.append(view.canvas, grid.element, this.thinking);
    this.board.append(notices.message, this.badge);
    this.#root.append(this.#area, this.choices.element, this.#panel, this.#error);
    this.#root.append(this.#help, this.#log, view.theme.element);
    host.attachShadow({ mode: "open" }).append(this.#root);
    ignoreDoubleTaps(this.#root);
    this.endDrag = watchPointer(grid.element, view, hand);
  }

  connect(): void {
    this.#stopStyling = applyStyles(this.#host);
    this.view.connect();
  }

  disconnect(): void {
    this.#stopStyling?.();
    this.notices.hush();
    this.choices.close();
    this.view.disconnect();
  }

  configure(settings: Settings, panel: HTMLElement | undefined, stepping: boolean): void {
    const { variant, lang, theme, controls } = settings;
    const info = variants.find(({ id }) => id === variant);
    const koreanSquares = info?.family === "janggi" && settings.coordinates !== "algebraic";
    this.settings = settings;
    this.speech = new Speech(lang, koreanSquares && lang === "ko");
    this.orient(settings.bottom);
    const { text } = this.speech;
    this.#root.lang = lang;
    this.#root.dataset.theme = theme;
    this.#help.textContent = stepping ? text.helpRecord : text.help;
    this.grid.element.ariaLabel = text.board(info?.names[lang] ?? variant);
    this.choices.element.ariaLabel = text.choices;
    this.thinking.ariaLabel = text.thinking;
    this.#area.hidden = false;
    this.#error.hidden = true;
    this.#panel.hidden = !panel || controls === "none";
    if (this.#panel.firstChild !== panel) this.#panel.replaceChildren(panel ?? "");
    if (controls === "none") this.notices.hush();
  }

  orient(bottom: Side): void {
    const { variant, script, coordinates, theme } = this.settings;
    this.view.appearance = { variant, bottom, script, coordinates, contrast: theme === "contrast" };
    const { width, height } = this.view.layout;
    this.#root.style.setProperty("--ratio", `${width / height}`);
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
    const label = (square: string) => this.speech.cell(square, pieces.get(square), scene);
    this.grid.update(this.view.layout, label, scene.selected);
  }

  /** A piece to put on a button. A half-lettered Eopgi piece would be too small to read there. */
  icon(figure: Figure): HTMLElement {
    const { style } = this.view;
    const variant = style.variant.startsWith("eopgi") ? "janggi" : style.variant;
    return pieceCanvas(figure, { ...style, variant }, Math.ceil(36 * devicePixelRatio));
  }

  /**
   * A message of the library, with Janggi's points named as this board marks them. The library
   * writes `04` in Korean and `d1` in English.
   */
  withBoardNames(message: string): string {
    const { variant, coordinates, lang } = this.settings;
    if (variants.find(({ id }) => id === variant)?.family !== "janggi") return message;
    const points = [...this.view.layout.points.keys()];
    if (lang === "en" && coordinates === "auto") {
      return message.replace(/\b[a-i]\d+\b/g, (name) =>
        points.includes(name) ? koreanPoint(name) : name,
      );
    }
    if (lang === "ko" && coordinates === "algebraic") {
      return message.replace(
        /\b\d\d(?=[에의:])/g,
        (name) => points.find((point) => koreanPoint(point) === name) ?? name,
      );
    }
    return message;
  }

  /** Tells a screen reader. A log, so that a quick reply does not cut the last move short. */
  say(words: string): void {
    this.#log.append(el("div", {}, words));
    if (this.#log.childElementCount > 4) this.#log.firstElementChild?.remove();
  }

  /** Shows a message where it hides least, unless the host shows its own. */
  tell(kind: "refusal" | "result", text: string, action?: Choice): void {
    if (this.settings.controls === "none") return;
    const costs = new Map(this.#scene.pieces.map(({ square }) => [square, 4]));
    for (const square of this.#scene.forced ?? []) costs.set(square, 40);
    this.notices.tell(kind, text, costs, action);
  }

  /** Says why the user's move or edit was not made, unless the host says it itself. */
  refuse(detail: RefusalDetail): void {
    if (!this.emit("refusal", detail)) return;
    this.say(detail.message);
    this.tell("refusal", detail.message);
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
