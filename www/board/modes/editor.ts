import { Game, HansuError, readFen, writeFen } from "../../lib/index.ts";
import type { Diagram, Piece, RuleOptions, Square, VariantId } from "../../lib/types.ts";
import type { Figure } from "../art/look.ts";
import type { Hand } from "../hand.ts";
import type { Stage } from "../stage.ts";
import type { Brush } from "../types.ts";
import type { Mode } from "./mode.ts";
import { Palette } from "./palette.ts";

/** Sets up any position, possible or not. The library says what is wrong with it. */
export class Editor implements Mode, Hand {
  readonly variant: VariantId;
  readonly rules: RuleOptions;
  readonly #stage: Stage;
  readonly #palette: Palette;
  readonly #start: Diagram;
  #diagram: Diagram;
  #brush: Brush;
  #selected: Square | undefined;
  #again = false;

  constructor(stage: Stage, { variant, rules }: Game, start: Diagram, brush: Brush) {
    this.#brush = brush;
    this.variant = variant;
    this.rules = rules;
    this.#stage = stage;
    this.#diagram = this.#start = this.#checked(start);
    this.#palette = new Palette(stage, this);
  }

  get panel(): HTMLElement {
    return this.#palette.element;
  }

  get diagram(): Diagram {
    return this.#diagram;
  }

  /** Throws if the diagram has a square or piece that this game lacks. */
  set diagram(diagram: Diagram) {
    this.#diagram = this.#checked(diagram);
    this.#selected = undefined;
    this.update();
  }

  get brush(): Brush {
    return this.#brush;
  }

  set brush(brush: Brush) {
    this.#brush = brush;
    this.#selected = undefined;
    this.update();
  }

  get fen(): string {
    return writeFen(this.variant, this.#diagram, this.rules);
  }

  get problem(): string | null {
    try {
      new Game(this.variant, { fen: this.fen, rules: this.rules, lang: this.#stage.settings.lang });
      return null;
    } catch (error) {
      if (error instanceof HansuError) return error.message;
      throw error;
    }
  }

  /** Changes the position as the user. */
  edit(change: Partial<Diagram>): void {
    try {
      this.diagram = { ...this.#diagram, ...change };
    } catch (error) {
      if (!(error instanceof HansuError)) throw error;
      this.#stage.say(error.message);
      this.#stage.tell("refusal", error.message);
      return;
    }
    this.#stage.emit("change", { diagram: this.#diagram, fen: this.fen, problem: this.problem });
  }

  mayMove = (): boolean => false;
  accept = (): boolean => false;
  pause(): void {}
  hover(): void {}

  restart(): void {
    this.diagram = this.#start;
  }

  update(): void {
    this.#stage.show({ pieces: this.#diagram.pieces, selected: this.#selected });
    this.#palette.update();
  }

  holds(square: Square): boolean {
    return this.#on(square) !== undefined;
  }

  lift(square: Square): Figure | null {
    this.#again = this.#selected === square;
    this.#selected = square;
    this.update();
    return this.#on(square) ?? null;
  }

  release(square: Square): void {
    if (this.#brush) this.tap(square);
    else if (this.#again) this.cancel();
  }

  drop(square: Square | null, offBoard: boolean): void {
    const piece = this.#selected && this.#on(this.#selected);
    this.cancel();
    if (!piece || (!square && !offBoard)) return;
    const { side, kinds } = piece;
    const pieces = this.#diagram.pieces.filter((each) => each !== piece && each.square !== square);
    this.edit({ pieces: square ? [...pieces, { square, side, kinds }] : pieces });
    this.#describe(square ?? piece.square);
  }

  tap(square: Square | null): void {
    if (!square || !this.#brush) {
      this.drop(square, false);
      return;
    }
    const figure = painted(this.#on(square), this.#brush);
    const pieces = this.#diagram.pieces.filter((each) => each.square !== square);
    this.cancel();
    this.edit({ pieces: figure ? [...pieces, { ...figure, square }] : pieces });
    this.#describe(square);
  }

  cancel(): boolean {
    if (!this.#selected) return false;
    this.#selected = undefined;
    this.update();
    return true;
  }

  #checked(diagram: Diagram): Diagram {
    return readFen(this.variant, writeFen(this.variant, diagram, this.rules), this.rules);
  }

  #on(square: Square): Piece | undefined {
    return this.#diagram.pieces.find((piece) => piece.square === square);
  }

  #describe(square: Square): void {
    this.#stage.say(this.#stage.speech.cell(square, this.#on(square), { pieces: [] }));
  }
}

/** What stands on a square after a click with the brush. */
function painted(old: Figure | undefined, brush: NonNullable<Brush>): Figure | undefined {
  if (brush === "erase") return undefined;
  if (brush === "unmoved") {
    if (!old || `${old.kinds}` !== "soldier") return old;
    return { side: old.side, kinds: old.kinds, ...(!old.unmoved && { unmoved: true }) };
  }
  const { side, kind, stack } = brush;
  const friend = old?.side === side && old.kinds.length === 1 ? old.kinds[0] : undefined;
  if (friend && stack) return { side, kinds: [friend, kind] };
  return friend === kind ? undefined : { side, kinds: [kind] };
}
