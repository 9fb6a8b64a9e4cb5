import { Game, type GameRecord, writeFen } from "../lib/index.ts";
import type { Diagram, Move, Side } from "../lib/types.ts";
import { watchKeyboard } from "./keyboard.ts";
import { Editor } from "./modes/editor.ts";
import type { Mode } from "./modes/mode.ts";
import { Play } from "./modes/play.ts";
import { Puzzle } from "./modes/puzzle.ts";
import { Viewer } from "./modes/viewer.ts";
import { Player } from "./player.ts";
import { BadAttribute, langOf, modeOf, readSettings } from "./settings.ts";
import { blaming, load, type Source } from "./source.ts";
import { Stage } from "./stage.ts";
import { Table } from "./table.ts";
import { TEXT } from "./text.ts";
import type { BoardMode, Brush } from "./types.ts";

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
  #dirty = true;
  #failure: BadAttribute | null = null;
  #reported: string | undefined;
  #seat: Side = "white";

  constructor(host: HTMLElement) {
    this.#host = host;
    const stage = new Stage(host, () => (this.mode instanceof Editor ? this.mode : this.player));
    this.stage = stage;
    this.table = new Table(stage, new Game("english"), () => this.#gameChanged());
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
    this.stage.view.connect();
    this.invalidate();
  }

  disconnect(): void {
    this.mode.pause();
    this.player.reset();
    this.table.leave();
    this.stage.notices.hush();
    this.stage.view.disconnect();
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
      if (!failure) return;
      const { code, message, attribute } = failure;
      this.stage.emit("error", { code, message, attribute });
    });
  }

  show(game: Game): void {
    if (game === this.table.game && this.#source) return;
    this.#source = { game };
    this.invalidate();
    this.table.game = game;
  }

  apply(): this {
    if (!this.#dirty) return this;
    const previous = this.mode;
    this.#failure = null;
    try {
      this.#configure();
    } catch (error) {
      if (!(error instanceof BadAttribute)) throw error;
      this.#failure = error;
      this.stage.fail(error.message);
    }
    this.#dirty = false;
    if (this.mode !== previous || this.#failure) previous.pause();
    this.#render();
    return this;
  }

  get failed(): boolean {
    return this.#failure !== null;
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
    if (fen === writeFen(variant, { pieces: game.pieces, turn: game.turn }, rules)) return { game };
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
    const start = this.diagram ?? diagram ?? { pieces: game.pieces, turn: game.turn };
    this.diagram = null;
    return blaming("mode", () => new Editor(stage, game, start, this.brush));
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
    if (editing) stage.notices.offer([], { costs: new Map() });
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
