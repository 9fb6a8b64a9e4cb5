import { Game, GameRecord, HansuError, type RecordNode } from "../lib/index.ts";
import type { Diagram, MoveInput, RuleOptions, Side, Square, VariantId } from "../lib/types.ts";
import { checkBrush, checkShapes } from "./property-checks.ts";
import { Director } from "./controller.ts";
import { Editor } from "./modes/edit.ts";
import { Play } from "./modes/play.ts";
import { Puzzle } from "./modes/puzzle.ts";
import { Viewer } from "./modes/view.ts";
import { ATTRIBUTES, type Attribute, SOURCES } from "./attributes.ts";
import { rulesOf } from "./source.ts";
import type {
  BoardControls,
  BoardCoordinates,
  BoardEventMap,
  BoardMode,
  BoardTheme,
  Brush,
  PieceScript,
  Shape,
} from "./types.ts";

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

  readonly #director = new Director(this);
  /** The attributes that the element had when it was upgraded. The browser reports each once. */
  readonly #initial = new Set(this.getAttributeNames());

  /** Properties that were set before the element was defined would hide its own, so they are set again. */
  constructor() {
    super();
    for (const name of [...ATTRIBUTES, "game", "shapes", "brush", "diagram", "node"]) {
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
      queueMicrotask(() => this.#director.stage.emit("error", detail));
    }
  }

  /** @internal */
  connectedCallback(): void {
    this.#director.connect();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#director.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: Attribute, old: string | null, value: string | null): void {
    if (this.#initial.delete(name)) return;
    // Setting the same `fen` again goes back to it.
    if (value === old && (name !== "fen" || value === null)) return;
    const director = this.#director;
    if (name === "record") director.record = null;
    const shown = name === "variant" && value === director.table.variant;
    if (!shown && SOURCES.some((source) => source === name)) director.reload(name);
    else director.invalidate();
  }

  get variant(): VariantId {
    return this.game.variant;
  }

  set variant(variant: VariantId | null) {
    // A game that the host has set may be of another variant than the attribute names.
    if (variant && variant !== this.#director.table.variant) this.#director.reload("variant");
    this.#reflect("variant", variant);
  }

  get level(): number {
    return Number(this.getAttribute("level") || 10);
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
    return this.#director.record ?? this.getAttribute("record");
  }

  set record(record: GameRecord | string | null) {
    const object = record instanceof GameRecord ? record : null;
    this.#reflect("record", object ? null : record);
    if (object === this.#director.record) return;
    this.#director.record = object;
    this.#director.reload("record");
  }

  /** The game shown. The board follows every change to it. */
  get game(): Game {
    return this.#director.apply().table.game;
  }

  set game(game: Game) {
    if (!(game instanceof Game)) throw new HansuError("bad-option", "game must be a Game.");
    this.#director.show(game);
  }

  /** Arrows and rings. Set a new list to change them. */
  get shapes(): readonly Shape[] {
    return this.#director.stage.shapes;
  }

  set shapes(shapes: readonly Shape[] | null) {
    this.#director.stage.shapes = checkShapes(shapes ?? []);
  }

  /** The position shown. In the editor it may be impossible, and can be set. */
  get diagram(): Diagram {
    const { mode, table } = this.#director.apply();
    if (mode instanceof Editor) return { ...mode.diagram };
    const { pieces, turn } = table.game;
    return { pieces, turn };
  }

  set diagram(diagram: Diagram) {
    const { mode } = this.#director.apply();
    if (mode instanceof Editor) mode.diagram = diagram;
    else this.#director.diagram = diagram;
  }

  /** What a click does in the editor. */
  get brush(): Brush {
    const { mode, brush } = this.#director;
    return mode instanceof Editor ? mode.brush : brush;
  }

  set brush(brush: Brush) {
    const director = this.#director;
    director.brush = checkBrush(brush ?? null);
    if (director.mode instanceof Editor) director.mode.brush = director.brush;
  }

  /** The node of the record that is shown in `view` mode. */
  get node(): RecordNode | null {
    const { mode } = this.#director.apply();
    return mode instanceof Viewer ? mode.node : null;
  }

  set node(node: RecordNode) {
    const { mode } = this.#director.apply();
    if (mode instanceof Viewer) mode.node = node;
  }

  /** Whether the element's computer is searching. */
  get thinking(): boolean {
    const { mode } = this.#director;
    return mode instanceof Play && mode.thinking;
  }

  /** The board's width divided by its height. */
  get aspectRatio(): number {
    const { width, height } = this.#director.apply().stage.view.layout;
    return width / height;
  }

  /** The square's centre in client coordinates. */
  pointOf(square: Square): { x: number; y: number } {
    const { view } = this.#director.apply().stage;
    const name = `${square}`.trim().toLowerCase();
    if (view.layout.points.has(name)) return view.toClient(name);
    throw new HansuError("bad-option", `The ${this.variant} board has no square "${square}".`);
  }

  /** The square at those client coordinates. */
  squareAt(x: number, y: number): Square | null {
    return this.#director.apply().stage.view.squareAt(x, y);
  }

  /** Makes a move as the user would. Returns whether it was played. */
  submit(move: MoveInput): boolean {
    const { failed, player } = this.#director.apply();
    return !failed && player.submit(move);
  }

  /** Walks along the record's line: back for a negative number. */
  step(plies: number): void {
    const { mode } = this.#director.apply();
    if (mode instanceof Viewer) mode.step(plies);
  }

  /** In a puzzle, marks the piece to move, and the second time its move. */
  hint(): void {
    const { mode } = this.#director.apply();
    if (mode instanceof Puzzle) mode.hint();
  }

  /** In a puzzle, plays the rest of the solution. */
  reveal(): void {
    const { mode } = this.#director.apply();
    if (mode instanceof Puzzle) mode.reveal();
  }

  /** In the editor, takes back the user's last edit. */
  undoEdit(): void {
    const { mode } = this.#director.apply();
    if (mode instanceof Editor) mode.undo();
  }

  /** Goes back to the start of the game, record, puzzle or edit. */
  restart(): void {
    this.#director.apply().mode.restart();
  }

  /** The position with its last move and shapes, `width` pixels wide. */
  async toPng(width = 1200): Promise<Blob> {
    if (!(width >= 16 && width <= 4096)) {
      throw new HansuError("bad-option", "The width must be from 16 to 4096 pixels.");
    }
    const { stage, table, mode } = this.#director.apply();
    const position = mode instanceof Editor ? mode.diagram : table.scene;
    const canvas = stage.view.picture({ ...position, shapes: stage.shapes }, Math.round(width));
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (png) return png;
    throw new HansuError("too-large", "The browser could not make a picture of that size.");
  }

  #reflect(name: Attribute, value: unknown): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }
}
