import { HansuError } from "../lib/error.ts";
import { Game, GameRecord } from "../lib/game.ts";
import { message } from "../lib/messages.ts";
import type { RecordNode } from "../lib/record-node.ts";
import type { Diagram, MoveInput, RuleOptions, Side, Square, VariantId } from "../lib/types.ts";
import { ATTRIBUTES, type Attribute, DEFAULTS, SOURCES } from "./attributes.ts";
import { BoardController } from "./controller.ts";
import { EditMode } from "./modes/edit.ts";
import { PlayMode } from "./modes/play.ts";
import { PuzzleMode } from "./modes/puzzle.ts";
import { ViewMode } from "./modes/view.ts";
import { checkBrush, checkPen, checkRecords, checkShapes } from "./property-checks.ts";
import { rulesOf } from "./source.ts";
import { errorFor } from "./text.ts";
import type {
  BoardControls,
  BoardCoordinates,
  BoardEventMap,
  BoardMode,
  BoardTheme,
  Brush,
  ClockReader,
  Pen,
  PieceImages,
  PieceScript,
  Shape,
} from "./types.ts";

const PNG_WIDTH = { least: 16, most: 4096 };

/** On a server there is no DOM, and the class is only ever imported. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

type EventMap = Omit<HTMLElementEventMap, keyof BoardEventMap> & BoardEventMap;
type Listening = (<Name extends keyof EventMap>(
  type: Name,
  listener: (this: HansuBoard, event: EventMap[Name]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void) &
  HTMLElement["addEventListener"];

/** The `<hansu-board>` element. */
export class HansuBoard extends Base {
  /** @internal */
  static readonly observedAttributes = ATTRIBUTES;

  declare fen: string | null;
  declare mode: BoardMode | null;
  /** The sides that the computer plays, separated by spaces. */
  declare computer: string | null;
  /** The sides that this user may move, separated by spaces. */
  declare movable: string | null;
  /** The side at the bottom. */
  declare orientation: Side | null;
  declare theme: BoardTheme | null;
  declare script: PieceScript | null;
  declare coordinates: BoardCoordinates | null;
  declare controls: BoardControls | null;
  declare addEventListener: Listening;
  declare removeEventListener: Listening;

  static {
    for (const name of ATTRIBUTES) {
      if (Object.hasOwn(HansuBoard.prototype, name)) continue;
      Object.defineProperty(HansuBoard.prototype, name, {
        configurable: true,
        get(this: HansuBoard) {
          return this.getAttribute(name) ?? (name === "lang" ? "" : null);
        },
        set(this: HansuBoard, value: unknown) {
          this.#reflect(name, Array.isArray(value) ? value.join(" ") : value);
        },
      });
    }
  }

  readonly #controller = new BoardController(this);
  /** The attributes that the element had when it was upgraded. The browser reports each once. */
  readonly #initial = new Set(this.getAttributeNames());

  /** Properties that were set before the element was defined would hide its own, so they are set again. */
  constructor() {
    super();
    for (const name of [
      ...ATTRIBUTES,
      "game",
      "brush",
      "node",
      "clock",
      "records",
      "gameIndex",
      "pen",
      "pieceImages",
    ]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      if (value != null) this.#setEarly(name, value);
    }
  }

  /** Nobody could catch an error here, so it becomes an event. */
  #setEarly(name: string, value: unknown): void {
    try {
      Reflect.set(this, name, value);
    } catch (error) {
      if (!(error instanceof HansuError)) throw error;
      const detail = { code: error.code, message: error.message, attribute: name };
      queueMicrotask(() => this.#controller.ui.emit("error", detail));
    }
  }

  /** @internal */
  connectedCallback(): void {
    this.#controller.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#controller.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: Attribute, old: string | null, value: string | null): void {
    if (this.#initial.delete(name)) return;
    const controller = this.#controller;
    // Setting the same `ply` or `fen` again goes back to it.
    if (name === "ply") controller.seekPly();
    if (value === old && (name !== "fen" || value === null)) return;
    if (name === "shapes") controller.ui.shapes = [];
    if (name === "record") controller.chooser.records = null;
    const shown = name === "variant" && value === controller.tracker.variant;
    if (!shown && SOURCES.some((source) => source === name)) controller.reload(name);
    else controller.invalidate();
  }

  get variant(): VariantId {
    return this.game.variant;
  }

  set variant(variant: VariantId | null) {
    // A game that the host has set may be of another variant than the attribute names.
    if (variant && variant !== this.#controller.tracker.variant) this.#controller.reload("variant");
    this.#reflect("variant", variant);
  }

  get level(): number {
    return Number(this.getAttribute("level") || DEFAULTS.level);
  }

  set level(level: number | string | null) {
    this.#reflect("level", level);
  }

  /** The rule options that were given. `game.rules` has them all. */
  get rules(): RuleOptions | null {
    try {
      return this.hasAttribute("rules") ? rulesOf(this) : null;
    } catch {
      return null;
    }
  }

  set rules(rules: RuleOptions | string | null) {
    this.#reflect("rules", jsonOf(rules));
  }

  get record(): GameRecord | string | null {
    return this.records?.[this.gameIndex - 1] ?? this.getAttribute("record");
  }

  set record(record: GameRecord | string | null) {
    if (record instanceof GameRecord) {
      if (this.records?.length !== 1 || record !== this.records[0]) this.records = [record];
    } else {
      this.records = null;
      this.#reflect("record", record);
    }
  }

  /** Several records, in place of `record`. They are offered as the games of a file are. */
  get records(): readonly GameRecord[] | null {
    return this.#controller.chooser.records;
  }

  set records(records: readonly GameRecord[] | null) {
    const { chooser } = this.#controller;
    if ((records ?? null) === chooser.records) return;
    const checked = records ? checkRecords(this, records) : null;
    if (checked) this.removeAttribute("record");
    chooser.records = checked;
    this.#controller.reload("record");
  }

  /** The game shown. The board follows every change to it. */
  get game(): Game {
    return this.#controller.apply().tracker.game;
  }

  set game(game: Game) {
    if (!(game instanceof Game)) throw errorFor(this, "bad-option", message("board-bad-game"));
    this.#controller.show(game);
  }

  /** Which of the file's games is shown, from 1. */
  get gameIndex(): number {
    return Number(this.getAttribute("game-index") || 1);
  }

  set gameIndex(index: number | string | null) {
    this.#reflect("game-index", index);
  }

  /** How many moves lead to the position shown. In a game in progress, setting it looks back. */
  get ply(): number {
    return this.#controller.apply().tracker.ply;
  }

  set ply(ply: number | `${number}` | "last" | null) {
    this.#reflect("ply", ply === Infinity ? "last" : ply);
  }

  /** The milliseconds between a record's moves, if it plays by itself. */
  get autoplay(): number | null {
    return this.#controller.apply().ui.settings.autoplay;
  }

  set autoplay(autoplay: number | string | boolean | null) {
    this.#reflect("autoplay", typeof autoplay === "boolean" ? flag(autoplay) : autoplay);
  }

  /** Whether a move that is made out of turn waits for the user's turn. */
  get premove(): boolean {
    return this.hasAttribute("premove");
  }

  set premove(premove: boolean | null) {
    this.#reflect("premove", flag(premove));
  }

  /** Whether the user can draw arrows and rings. */
  get drawable(): boolean {
    return this.hasAttribute("drawable");
  }

  set drawable(drawable: boolean | null) {
    this.#reflect("drawable", flag(drawable));
  }

  /** On a `drawable` board with a pen, a drag, a tap and Enter draw in its colour. */
  get pen(): Pen | null {
    return this.#controller.drawing.pen;
  }

  set pen(pen: Pen | null) {
    this.#controller.drawing.pen = checkPen(this, pen ?? null);
  }

  /** Arrows and rings. Set a new list to change them. */
  get shapes(): readonly Shape[] {
    if (this.hasAttribute("shapes")) this.#controller.apply();
    return this.#controller.ui.shapes;
  }

  set shapes(shapes: readonly Shape[] | string | null) {
    // Frameworks set an attribute's text as the property.
    if (typeof shapes === "string" && shapes.trimStart().startsWith("["))
      this.#reflect("shapes", shapes);
    else this.#controller.setShapes(checkShapes(this, shapes ?? []));
  }

  /** The addresses of the host's own pictures of the pieces. */
  get pieceImages(): PieceImages | null {
    return this.#controller.apply().ui.settings.pieceImages;
  }

  set pieceImages(images: PieceImages | string | null) {
    this.#reflect("piece-images", jsonOf(images));
  }

  /** The position shown. In the editor and in `view` mode it may be impossible, and can be set. */
  get diagram(): Diagram {
    return this.#controller.apply().position;
  }

  set diagram(diagram: Diagram | string | null) {
    if (typeof diagram === "string" || diagram == null) this.#reflect("diagram", diagram);
    if (typeof diagram !== "string") this.#controller.apply().setDiagram(diagram ?? null);
  }

  /** What a click does in the editor. */
  get brush(): Brush {
    const { mode, brush } = this.#controller;
    return mode instanceof EditMode ? mode.brush : brush;
  }

  set brush(brush: Brush) {
    const controller = this.#controller;
    controller.brush = checkBrush(this, brush ?? null);
    if (controller.mode instanceof EditMode) controller.mode.brush = controller.brush;
  }

  /** The node of the record that is shown in `view` mode. */
  get node(): RecordNode | null {
    const { mode } = this.#controller.apply();
    return mode instanceof ViewMode ? mode.node : null;
  }

  set node(node: RecordNode) {
    const { mode } = this.#controller.apply();
    if (mode instanceof ViewMode) mode.node = node;
  }

  /** Asked before each of the computer's moves, which then keeps within that clock. */
  get clock(): ClockReader | null {
    return this.#controller.ui.clock;
  }

  set clock(clock: ClockReader | null) {
    if (clock != null && typeof clock !== "function") {
      throw errorFor(this, "bad-option", message("board-bad-clock"));
    }
    this.#controller.ui.clock = clock ?? null;
  }

  /** Whether the element's computer is searching. */
  get thinking(): boolean {
    const { mode } = this.#controller;
    return mode instanceof PlayMode && mode.thinking;
  }

  /** The board's width divided by its height. */
  get aspectRatio(): number {
    const { width, height } = this.#controller.apply().ui.view.layout;
    return width / height;
  }

  /** The square's centre in client coordinates. */
  pointOf(square: Square): { x: number; y: number } {
    const { view } = this.#controller.apply().ui;
    const given = `${square}`.trim().toLowerCase();
    const name = [...view.layout.points.keys()].find((name) => name.toLowerCase() === given);
    if (name) return view.toClient(name);
    const cause = message("board-no-square", { variant: this.variant, square: `${square}` });
    throw errorFor(this, "bad-option", cause);
  }

  /** The square at those client coordinates. */
  squareAt(x: number, y: number): Square | null {
    return this.#controller.apply().ui.view.squareAt(x, y);
  }

  /** Makes a move as the user would. Returns whether it was played. */
  submit(move: MoveInput): boolean {
    return this.#controller.apply().submit(move);
  }

  /** Walks along the record's line, or looks back through a game: back for a negative number. */
  step(plies: number): void {
    this.#controller.apply().mode.step?.(plies);
  }

  /** In a puzzle, marks the piece to move, and the second time its move. */
  hint(): void {
    const { mode } = this.#controller.apply();
    if (mode instanceof PuzzleMode) mode.hint();
  }

  /** In a puzzle, plays the rest of the solution. */
  reveal(): void {
    const { mode } = this.#controller.apply();
    if (mode instanceof PuzzleMode) mode.reveal();
  }

  /** In the editor, takes back the user's last edit. */
  undoEdit(): void {
    const { mode } = this.#controller.apply();
    if (mode instanceof EditMode) mode.undo();
  }

  /** Goes back to the start of the game, record, puzzle or edit. */
  restart(): void {
    this.#controller.apply().mode.restart();
  }

  /** The position with its last move and shapes, `width` pixels wide. */
  async toPng(width = 1200): Promise<Blob> {
    if (!(width >= PNG_WIDTH.least && width <= PNG_WIDTH.most)) {
      const { least, most } = PNG_WIDTH;
      throw errorFor(this, "bad-option", message("board-bad-width", { least, most }));
    }
    const { ui, tracker, mode } = this.#controller.apply();
    const position = mode.diagram ?? tracker.scene;
    const shapes = [...ui.shapes, ...(mode instanceof ViewMode ? mode.hints : [])];
    if (ui.view.images) await ui.view.images.ready;
    const canvas = ui.view.picture({ ...position, shapes }, Math.round(width));
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)).catch(() => {
      throw errorFor(this, "load-failed", message("board-images-not-shared"));
    });
    if (png) return png;
    throw errorFor(this, "too-large", message("board-picture-too-large"));
  }

  #reflect(name: Attribute, value: unknown): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }
}

/** The value of an attribute that is either there or not. Frameworks set "" for one that is. */
function flag(isOn: unknown): string | null {
  return isOn || isOn === "" ? "" : null;
}

/** An attribute's text, for a property that also takes an object. */
function jsonOf(value: unknown): unknown {
  return value && typeof value === "object" ? JSON.stringify(value) : value;
}
