import { HansuError } from "../lib/error.ts";
import { readFen } from "../lib/fen.ts";
import { Game } from "../lib/game.ts";
import { message, watchLanguages } from "../lib/messages.ts";
import type { Diagram, Move, MoveInput, Shape, Side } from "../lib/types.ts";
import { variantInfo } from "../shared/variant-info.ts";
import { uprightSide } from "./art/layout.ts";
import { type Attribute, BadAttribute, modeOf, readSettings } from "./attributes.ts";
import { GameChooser } from "./game-chooser.ts";
import { GameTracker } from "./game-tracker.ts";
import { ShapeDrawing, type ShapeOwner } from "./input/drawing.ts";
import type { InputHandler } from "./input/handler.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { MoveHandler } from "./input/move-handler.ts";
import { PremoveHandler } from "./input/premove.ts";
import { checkedDiagram, DiagramMode } from "./modes/diagram.ts";
import { EditMode } from "./modes/edit.ts";
import type { Mode } from "./modes/mode.ts";
import { PlayMode } from "./modes/play.ts";
import { PuzzleMode } from "./modes/puzzle.ts";
import { ViewMode } from "./modes/view.ts";
import { forAttribute, load, type Source } from "./source.ts";
import { formatFor, langOf } from "./text.ts";
import type { BoardMode, Brush, ErrorDetail } from "./types.ts";
import { BoardUi } from "./ui.ts";

/**
 * Turns the element's attributes into a game and a mode. Changes made together are applied
 * together, in a microtask or when something is read, so their order does not matter.
 */
export class BoardController {
  readonly ui: BoardUi;
  readonly tracker: GameTracker;
  readonly moveHandler: MoveHandler;
  readonly premoveHandler: PremoveHandler;
  readonly drawing: ShapeDrawing;
  readonly chooser: GameChooser;
  mode: Mode;
  brush: Brush = null;
  readonly #host: HTMLElement;
  /** The `diagram` property: what a view shows, and what the editor is to have when it opens. */
  #diagram: Diagram | null = null;
  /** Whether the attribute `ply` has yet to be gone to. */
  #seeksPly = false;
  #modeName: BoardMode | null = null;
  /** `null` while the attributes have yet to be loaded. */
  #source: Source | null = null;
  /** The source that the present mode was opened with. */
  #openedWith: Source | null = null;
  /** The editor's position, while new rules are being loaded under it. */
  #edits: Diagram | null = null;
  #dirty = true;
  #failure: ErrorDetail | null = null;
  /** The message of the last `error` event, so that one fault fires it once. */
  #reported: string | undefined;
  /** The side that was at the bottom last, leaving `orientation` aside. */
  #lastBottom: Side | undefined;
  #stopWatchingLanguages: (() => void) | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    const ui = new BoardUi(host, {
      handler: () => this.#handler(),
      hasPen: () => this.drawing.hasPen,
      activate: (square) => this.drawing.activate(square),
    });
    this.ui = ui;
    this.chooser = new GameChooser(host, ui);
    this.drawing = new ShapeDrawing(ui, () => this.#shapeOwner());
    this.tracker = new GameTracker(ui, () => this.#gameChanged());
    this.tracker.follow();
    this.moveHandler = new MoveHandler(ui, this.tracker, () => this.mode);
    this.premoveHandler = new PremoveHandler(ui, this.tracker, this.moveHandler);
    this.mode = this.#play(true);
    watchKeyboard(ui, this.drawing, {
      canType: () => this.moveHandler.active || this.premoveHandler.active,
      submit: (move) => this.submit(move),
      arrowsStep: () =>
        this.mode instanceof ViewMode ||
        (ui.grid.hasPointerFocus && ui.settings.controls === "moves"),
      step: (plies) => {
        // A host with controls of its own keeps track of the position shown.
        const steps =
          this.mode instanceof ViewMode || (this.mode.step && ui.settings.controls !== "none");
        if (steps) this.mode.step?.(plies);
        return Boolean(steps);
      },
      position: () => {
        const { pieces, turn } = this.position;
        return ui.wording.position(pieces, turn, ui.scene.shapes);
      },
    });
  }

  /** The position shown. */
  get position(): Diagram {
    const { game, ply, isLookingBack } = this.tracker;
    if (this.mode.diagram) return { ...this.mode.diagram };
    const { pieces, turn } = isLookingBack ? game.at(ply) : game;
    return { pieces, turn };
  }

  /** Makes a move as the user would. Returns whether it was played. */
  submit(move: MoveInput): boolean {
    if (this.failed) return false;
    if (this.mode instanceof PlayMode) this.mode.goTo(Infinity);
    return (this.premoveHandler.active ? this.premoveHandler : this.moveHandler).submit(move);
  }

  /** Throws if it is shown at once, and has a square or piece that the game lacks. */
  setDiagram(diagram: Diagram | null): void {
    if (this.mode instanceof EditMode) {
      if (diagram) this.mode.diagram = diagram;
    } else if (diagram || this.#diagram) {
      const isView = this.#modeName === "view";
      this.#diagram = diagram && isView && !this.failed ? this.#checked(diagram) : diagram;
      // The view opens anew.
      if (isView) this.#modeName = null;
      this.invalidate();
    }
  }

  /** The host's shapes, which take the place of the attribute's. */
  setShapes(shapes: readonly Shape[]): void {
    this.#host.removeAttribute("shapes");
    this.ui.shapes = shapes;
  }

  /** The attribute `ply` has been set. */
  seekPly(): void {
    this.#seeksPly = true;
    this.invalidate();
  }

  connect(): void {
    this.tracker.follow();
    this.ui.connect();
    this.#stopWatchingLanguages = watchLanguages(() => this.invalidate());
    this.invalidate();
  }

  disconnect(): void {
    this.mode.pause();
    this.moveHandler.reset();
    this.premoveHandler.cancel();
    this.ui.endDrag();
    this.tracker.unfollow();
    this.ui.disconnect();
    this.#stopWatchingLanguages?.();
  }

  /** Asks for the attributes to be applied. With `reload`, the game is made anew from the attributes. */
  invalidate(reload = false): void {
    if (reload) this.#source = null;
    this.#dirty = true;
    queueMicrotask(() => {
      if (!this.#host.isConnected) return;
      const failure = this.apply().#failure;
      if (failure?.message === this.#reported) return;
      this.#reported = failure?.message;
      if (failure) this.ui.emit("error", failure);
    });
  }

  /** Starts anew from the attributes, one of which has changed. New rules keep an edited position. */
  reload(changed: Attribute): void {
    if (changed !== "game-index") this.chooser.forgetFile();
    if (this.#diagram === this.mode.diagram) this.#diagram = null;
    const editor = this.mode;
    const keepsEdits = changed === "rules" && editor instanceof EditMode && editor.isEdited;
    if (!keepsEdits) this.#edits = null;
    else if (this.#source) this.#edits = editor.diagram;
    this.invalidate(true);
  }

  /** Shows a game of the host's. */
  show(game: Game): void {
    if (this.tracker.isTracking(game) && this.#source && !(this.mode instanceof DiagramMode))
      return;
    if (this.#diagram === this.mode.diagram) this.#diagram = null;
    this.#source = { game };
    this.invalidate();
    this.tracker.adopt(game);
  }

  /** Applies any changes that are waiting. */
  apply(): this {
    if (!this.#dirty) return this;
    const previous = this.mode;
    this.#failure = null;
    try {
      this.#configure();
    } catch (error) {
      this.#failure = this.#failureOf(error);
      this.ui.fail(this.#failure.message);
    }
    this.#dirty = false;
    if (this.mode !== previous || this.#failure) previous.pause();
    this.#render();
    if (this.#seeksPly && !this.#failure) {
      this.#seeksPly = false;
      const { ply } = this.ui.settings;
      if (ply !== null) this.mode.goTo?.(ply);
    }
    return this;
  }

  get failed(): boolean {
    return this.#failure !== null;
  }

  #failureOf(error: unknown): ErrorDetail {
    if (!(error instanceof BadAttribute || error instanceof HansuError)) throw error;
    const { code } = error;
    if (code === "load-failed") {
      return { code, message: formatFor(this.#host, message("board-no-wasm")), attribute: null };
    }
    const attribute = error instanceof BadAttribute ? error.attribute : null;
    return { code, message: error.message, attribute };
  }

  #configure(): void {
    const host = this.#host;
    const named = modeOf(host);
    const loading = !this.#source;
    this.#source ??= load(host, this.chooser.file(), named === "edit");
    const { record, diagram } = this.#source;
    const name = named ?? (record || diagram ? "view" : "play");
    if (this.#source !== this.#openedWith || name !== this.#modeName) {
      if (!loading && this.#source === this.#openedWith)
        this.#source = this.#carryOver(this.#source);
      const previous = this.mode;
      this.mode = this.#open(name, this.#source);
      if (this.mode instanceof ViewMode) this.#seeksPly = true;
      // A host may hand over a new game after each move, and that is still the same game.
      if (name !== this.#modeName || loading) this.tracker.forgetPast();
      if (name !== this.#modeName || previous instanceof EditMode) this.ui.endDrag();
      this.#modeName = name;
      this.#openedWith = this.#source;
      this.moveHandler.reset();
      this.ui.messageBox.hide();
    }
    const { sides } = this.tracker.game;
    const variant = variantInfo(this.tracker.game.variant);
    // The board does not turn round when a host empties `movable` between turns.
    const kept = sides.find((side) => side === this.#lastBottom && !loading);
    const bottom = this.mode.bottom ?? kept ?? uprightSide(variant);
    const settings = readSettings(host, variant, sides, bottom);
    this.#lastBottom = host.getAttribute("orientation") ? bottom : settings.bottom;
    this.ui.configure(settings);
    const chooser = record && name !== "edit" ? this.chooser.render() : undefined;
    this.drawing.update();
    const pens = settings.drawable ? this.drawing.toolbar : undefined;
    this.ui.showControls([pens, chooser, this.mode.panel], this.mode instanceof ViewMode);
  }

  #handler(): InputHandler {
    if (this.mode instanceof EditMode) return this.mode;
    return this.premoveHandler.active ? this.premoveHandler : this.moveHandler;
  }

  /** With a record, what the user draws is kept on the move. */
  #shapeOwner(): ShapeOwner {
    const node = this.mode instanceof ViewMode ? this.mode.node : undefined;
    return {
      get: () => (node ?? this.ui).shapes,
      set: (shapes) => {
        if (node) node.shapes = shapes;
        else this.setShapes(shapes);
        this.#render();
      },
    };
  }

  /** A diagram that is only shown needs no turn. */
  #checked(diagram: Diagram): Diagram {
    const { game } = this.tracker;
    return checkedDiagram(game, { ...diagram, turn: diagram.turn ?? game.turn });
  }

  /** What a new mode starts with: the position that the last one showed. */
  #carryOver(source: Source): Source {
    const { game } = this.tracker;
    const editor = this.mode;
    if (!(editor instanceof EditMode)) return { ...source, game };
    const { variant, rules, fen } = editor;
    if (fen === game.fen) return { game };
    const lang = langOf(this.#host);
    return { game: forAttribute("mode", () => new Game(variant, { fen, rules, lang })) };
  }

  #open(name: BoardMode, { game, record, diagram }: Source): Mode {
    const { ui, tracker } = this;
    if (name === "puzzle") {
      const solution = record?.mainLine().map((node) => node.move as Move) ?? [];
      if (!record || solution.length === 0) {
        const cause = formatFor(this.#host, message("board-no-solution"));
        throw new BadAttribute("record", cause, "bad-record");
      }
      tracker.game = record.root.game();
      return new PuzzleMode(ui, tracker, solution, () => this.#render());
    }
    const shown = name === "view" && (this.#diagram ?? diagram);
    if (shown) {
      tracker.game = game;
      const checked = forAttribute("diagram", () => this.#checked(shown));
      this.#diagram &&= checked;
      return new DiagramMode(ui, checked);
    }
    if (name === "view" && record) {
      tracker.game = record.root.game();
      return new ViewMode(ui, tracker, record);
    }
    tracker.game = game;
    if (name !== "edit") return this.#play(name === "view");
    const given = this.#diagram;
    const start = given ?? diagram ?? readFen(game.variant, game.fen, game.rules);
    const edits = this.#edits;
    this.#diagram = this.#edits = null;
    return forAttribute("mode", () => {
      const editor = new EditMode(ui, game, start, this.brush);
      if (edits && start !== given) editor.diagram = edits;
      return editor;
    });
  }

  #play(locked: boolean): PlayMode {
    return new PlayMode(this.ui, this.tracker, locked);
  }

  #gameChanged(): void {
    this.moveHandler.reset();
    this.ui.messageBox.hide();
    if (this.mode instanceof ViewMode) this.drawing.cancel();
    this.#render();
  }

  #render(): void {
    if (this.#dirty || this.#failure) return;
    const { ui, mode } = this;
    const showsGame = !mode.diagram;
    const wait =
      showsGame && !this.tracker.isLookingBack ? this.tracker.game.movesUntilStacking : 0;
    ui.badge.hidden = wait === 0;
    ui.badge.textContent = wait ? ui.wording.text("board-stacking-opens", { moves: wait }) : "";
    if (showsGame) this.moveHandler.render();
    else ui.choices.close();
    const { isConnected } = this.#host;
    this.premoveHandler.update(isConnected && ui.settings.premove && this.#modeName === "play");
    if (!showsGame || isConnected) mode.update();
  }
}
