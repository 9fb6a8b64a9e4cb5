import { Game, type GameRecord, HansuError, readFen } from "../lib/index.ts";
import type { Diagram, Move, Side } from "../lib/types.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { Editor } from "./modes/edit.ts";
import type { Mode } from "./modes/mode.ts";
import { Play } from "./modes/play.ts";
import { Puzzle } from "./modes/puzzle.ts";
import { Viewer } from "./modes/view.ts";
import { Player } from "./input/move-handler.ts";
import { type Attribute, BadAttribute, langOf, modeOf, readSettings } from "./attributes.ts";
import { blaming, load, type Source } from "./source.ts";
import { Stage } from "./ui.ts";
import { Table } from "./game-tracker.ts";
import { TEXT } from "./text.ts";
import type { BoardMode, Brush, ErrorDetail } from "./types.ts";

/**
 * Turns the element's attributes into a game and a mode. Changes made together are applied
 * together, in a microtask or when something is read, so their order does not matter.
 */
export class Director {
  readonly stage: Stage;
  readonly table: Table;
  readonly player: Player;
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
  #openedWith: Source | null = null;
  /** The editor's position, while new rules are being loaded under it. */
  #edits: Diagram | null = null;
  #dirty = true;
  #failure: ErrorDetail | null = null;
  #reported: string | undefined;
  #seat: Side = "white";

  constructor(host: HTMLElement) {
    this.#host = host;
    const stage = new Stage(host, () => (this.mode instanceof Editor ? this.mode : this.player));
    this.stage = stage;
    this.table = new Table(stage, () => this.#gameChanged());
    this.table.follow();
    this.player = new Player(stage, this.table, () => this.mode);
    this.mode = this.#play(true);
    watchKeyboard(stage, {
      canType: () => this.player.active,
      submit: (move) => this.player.submit(move),
      step: (plies) => {
        if (this.mode instanceof Viewer) this.mode.step(plies);
        return this.mode instanceof Viewer;
      },
      position: () => {
        const { pieces, turn } = this.mode instanceof Editor ? this.mode.diagram : this.table.game;
        return stage.speech.position(pieces, turn);
      },
    });
  }

  connect(): void {
    this.table.follow();
    this.stage.connect();
    this.invalidate();
  }

  disconnect(): void {
    this.mode.pause();
    this.player.reset();
    this.table.leave();
    this.stage.disconnect();
  }

  /** With `reload`, the game is made anew from the attributes. */
  invalidate(reload = false): void {
    if (reload) this.#source = null;
    this.#dirty = true;
    queueMicrotask(() => {
      if (!this.#host.isConnected) return;
      const failure = this.apply().#failure;
      if (failure?.message === this.#reported) return;
      this.#reported = failure?.message;
      if (failure) this.stage.emit("error", failure);
    });
  }

  /** Starts anew from the attributes, one of which has changed. New rules keep an edited position. */
  reload(changed: Attribute): void {
    const editor = this.mode;
    const keepsEdits = changed === "rules" && editor instanceof Editor && editor.isEdited;
    if (!keepsEdits) this.#edits = null;
    else if (this.#source) this.#edits = editor.diagram;
    this.invalidate(true);
  }

  show(game: Game): void {
    if (this.table.holds(game) && this.#source) return;
    this.#source = { game };
    this.invalidate();
    this.table.adopt(game);
  }

  apply(): this {
    if (!this.#dirty) return this;
    const previous = this.mode;
    this.#failure = null;
    try {
      this.#configure();
    } catch (error) {
      this.#failure = this.#failureOf(error);
      this.stage.fail(this.#failure.message);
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
    const { code, message } = error;
    if (code === "load-failed") {
      return { code, message: TEXT[langOf(this.#host)].noWasm, attribute: null };
    }
    return { code, message, attribute: error instanceof BadAttribute ? error.attribute : null };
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
      this.player.reset();
      this.stage.notices.hush();
    }
    const { variant, sides } = this.table.game;
    // The board keeps its seat while `movable` is emptied between turns.
    const usual = sides.includes("white") ? "white" : (sides[0] ?? "white");
    const seat = this.mode.seat ?? (sides.includes(this.#seat) && !loading ? this.#seat : usual);
    const settings = readSettings(host, variant, sides, seat);
    this.#seat = host.getAttribute("orientation") ? seat : settings.bottom;
    this.stage.configure(settings, this.mode.panel, this.mode instanceof Viewer);
  }

  /** What a new mode starts with: the position that the last one showed. */
  #carryOver(source: Source): Source {
    const { game } = this.table;
    const editor = this.mode;
    if (!(editor instanceof Editor)) return { ...source, game };
    const { variant, rules, fen } = editor;
    if (fen === game.fen) return { game };
    const lang = langOf(this.#host);
    return { game: blaming("mode", () => new Game(variant, { fen, rules, lang })) };
  }

  #open(name: BoardMode, { game, record, diagram }: Source): Mode {
    const { stage, table } = this;
    if (name === "puzzle") {
      const solution = record ? mainLine(record) : [];
      if (!record || solution.length === 0) {
        throw new BadAttribute("record", TEXT[langOf(this.#host)].noSolution, "bad-record");
      }
      table.game = record.root.game();
      return new Puzzle(stage, table, solution, () => this.#render());
    }
    if (name === "view" && record) {
      table.game = record.root.game();
      return new Viewer(stage, table, record, () => this.#flip());
    }
    table.game = game;
    if (name !== "edit") return this.#play(name === "view");
    const given = this.diagram;
    const start = given ?? diagram ?? readFen(game.variant, game.fen, game.rules);
    const edits = this.#edits;
    this.diagram = this.#edits = null;
    return blaming("mode", () => {
      const editor = new Editor(stage, game, start, this.brush);
      if (edits && start !== given) editor.diagram = edits;
      return editor;
    });
  }

  #play(locked: boolean): Play {
    return new Play(this.stage, this.table, locked);
  }

  #flip(): void {
    const { sides } = this.table.game;
    const next = sides[(sides.indexOf(this.stage.settings.bottom) + 1) % sides.length];
    this.#host.setAttribute("orientation", next ?? "");
  }

  #gameChanged(): void {
    this.player.reset();
    this.stage.notices.hush();
    this.#render();
  }

  #render(): void {
    if (this.#dirty || this.#failure) return;
    const { stage, mode } = this;
    const editing = mode instanceof Editor;
    const wait = editing ? 0 : this.table.game.movesUntilStacking;
    stage.badge.hidden = wait === 0;
    stage.badge.textContent = wait ? stage.speech.text.stackingOpens(wait) : "";
    if (editing) stage.choices.close();
    else this.player.render();
    if (editing || this.#host.isConnected) mode.update();
  }
}

function mainLine(record: GameRecord): Move[] {
  const moves: Move[] = [];
  for (let node = record.root.children[0]; node?.move; node = node.children[0])
    moves.push(node.move);
  return moves;
}
