import { HansuError } from "../lib/error.ts";
import { readFen } from "../lib/fen.ts";
import { Game, type GameRecord } from "../lib/game.ts";
import { message, watchLanguages } from "../lib/messages.ts";
import type { Diagram, Move, Side } from "../lib/types.ts";
import { nextSide } from "../shared/sides.ts";
import { variantInfo } from "../shared/variant-info.ts";
import { uprightSide } from "./art/layout.ts";
import { type Attribute, BadAttribute, modeOf, readSettings } from "./attributes.ts";
import { GameTracker } from "./game-tracker.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { MoveHandler } from "./input/move-handler.ts";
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
  mode: Mode;
  /** The `record` property, when it was given an object. */
  record: GameRecord | null = null;
  /** What the editor is to have when it opens. */
  diagram: Diagram | null = null;
  brush: Brush = null;
  readonly #host: HTMLElement;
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
    const ui = new BoardUi(host, () =>
      this.mode instanceof EditMode ? this.mode : this.moveHandler,
    );
    this.ui = ui;
    this.tracker = new GameTracker(ui, () => this.#gameChanged());
    this.tracker.follow();
    this.moveHandler = new MoveHandler(ui, this.tracker, () => this.mode);
    this.mode = this.#play(true);
    watchKeyboard(ui, {
      canType: () => this.moveHandler.active,
      submit: (move) => this.moveHandler.submit(move),
      step: (plies) => {
        if (this.mode instanceof ViewMode) this.mode.step(plies);
        return this.mode instanceof ViewMode;
      },
      position: () => {
        const { pieces, turn } =
          this.mode instanceof EditMode ? this.mode.diagram : this.tracker.game;
        return ui.wording.position(pieces, turn);
      },
    });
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
    const editor = this.mode;
    const keepsEdits = changed === "rules" && editor instanceof EditMode && editor.isEdited;
    if (!keepsEdits) this.#edits = null;
    else if (this.#source) this.#edits = editor.diagram;
    this.invalidate(true);
  }

  /** Shows a game of the host's. */
  show(game: Game): void {
    if (this.tracker.isTracking(game) && this.#source) return;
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
    this.#source ??= load(host, this.record, named === "edit");
    const name = named ?? (this.#source.record ? "view" : "play");
    if (this.#source !== this.#openedWith || name !== this.#modeName) {
      if (!loading && this.#source === this.#openedWith)
        this.#source = this.#carryOver(this.#source);
      this.mode = this.#open(name, this.#source);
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
    this.ui.configure(settings, this.mode.panel, this.mode instanceof ViewMode);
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
    if (name === "view" && record) {
      tracker.game = record.root.game();
      return new ViewMode(ui, tracker, record, () => this.#flip());
    }
    tracker.game = game;
    if (name !== "edit") return this.#play(name === "view");
    const given = this.diagram;
    const start = given ?? diagram ?? readFen(game.variant, game.fen, game.rules);
    const edits = this.#edits;
    this.diagram = this.#edits = null;
    return forAttribute("mode", () => {
      const editor = new EditMode(ui, game, start, this.brush);
      if (edits && start !== given) editor.diagram = edits;
      return editor;
    });
  }

  #play(locked: boolean): PlayMode {
    return new PlayMode(this.ui, this.tracker, locked);
  }

  #flip(): void {
    const { sides } = this.tracker.game;
    this.#host.setAttribute("orientation", nextSide(sides, this.ui.settings.bottom));
  }

  #gameChanged(): void {
    this.moveHandler.reset();
    this.ui.messageBox.hide();
    this.#render();
  }

  #render(): void {
    if (this.#dirty || this.#failure) return;
    const { ui, mode } = this;
    const editing = mode instanceof EditMode;
    const wait = editing ? 0 : this.tracker.game.movesUntilStacking;
    ui.badge.hidden = wait === 0;
    ui.badge.textContent = wait ? ui.wording.text("board-stacking-opens", { moves: wait }) : "";
    if (editing) ui.choices.close();
    else this.moveHandler.render();
    if (editing || this.#host.isConnected) mode.update();
  }
}
