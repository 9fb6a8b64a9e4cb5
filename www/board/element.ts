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
import { checkBrush, checkShapes } from "./property-checks.ts";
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
    for (const name of [...ATTRIBUTES, "game", "shapes", "brush", "diagram", "node", "clock"]) {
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
    // Setting the same `fen` again goes back to it.
    if (value === old && (name !== "fen" || value === null)) return;
    const controller = this.#controller;
    if (name === "record") controller.record = null;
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
    this.#reflect("rules", rules && typeof rules === "object" ? JSON.stringify(rules) : rules);
  }

  get record(): GameRecord | string | null {
    return this.#controller.record ?? this.getAttribute("record");
  }

  set record(record: GameRecord | string | null) {
    const object = record instanceof GameRecord ? record : null;
    this.#reflect("record", object ? null : record);
    if (object === this.#controller.record) return;
    this.#controller.record = object;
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

  /** Arrows and rings. Set a new list to change them. */
  get shapes(): readonly Shape[] {
    return this.#controller.ui.shapes;
  }

  set shapes(shapes: readonly Shape[] | null) {
    this.#controller.ui.shapes = checkShapes(this, shapes ?? []);
  }

  /** The position shown. In the editor it may be impossible, and can be set. */
  get diagram(): Diagram {
    const { mode, tracker } = this.#controller.apply();
    if (mode instanceof EditMode) return { ...mode.diagram };
    const { pieces, turn } = tracker.game;
    return { pieces, turn };
  }

  set diagram(diagram: Diagram) {
    const { mode } = this.#controller.apply();
    if (mode instanceof EditMode) mode.diagram = diagram;
    else this.#controller.diagram = diagram;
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
    const { failed, moveHandler } = this.#controller.apply();
    return !failed && moveHandler.submit(move);
  }

  /** Walks along the record's line: back for a negative number. */
  step(plies: number): void {
    const { mode } = this.#controller.apply();
    if (mode instanceof ViewMode) mode.step(plies);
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
    const position = mode instanceof EditMode ? mode.diagram : tracker.scene;
    const shapes = [...ui.shapes, ...(mode instanceof ViewMode ? mode.hints : [])];
    const canvas = ui.view.picture({ ...position, shapes }, Math.round(width));
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (png) return png;
    throw errorFor(this, "too-large", message("board-picture-too-large"));
  }

  #reflect(name: Attribute, value: unknown): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }
}
