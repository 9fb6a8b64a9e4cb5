import { Game, HansuError, readFen, writeFen } from "../../lib/index.ts";
import type {
  Diagram,
  Outcome,
  Piece,
  RefusalReason,
  RuleOptions,
  Square,
  VariantId,
} from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";
import type { Hand } from "../input/handler.ts";
import type { Stage } from "../ui.ts";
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
  /** The positions before each of the user's edits. */
  readonly #earlier: Diagram[] = [];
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

  get hasStacks(): boolean {
    return "restack" in this.rules;
  }

  get isEdited(): boolean {
    return this.#diagram !== this.#start;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Why the position is impossible, or how the game has ended in it. */
  get assessment(): { problem: string | null; outcome: Outcome | null } {
    try {
      const { fen, rules } = this;
      const { outcome } = new Game(this.variant, { fen, rules, lang: this.#stage.settings.lang });
      return { problem: null, outcome };
    } catch (error) {
      if (!(error instanceof HansuError)) throw error;
      return { problem: this.#stage.withBoardNames(error.message), outcome: null };
    }
  }

  /** Changes the position as the user. */
  edit(change: Partial<Diagram>): void {
    const before = this.#diagram;
    try {
      this.#diagram = this.#checked({ ...before, ...change });
    } catch (error) {
      if (!(error instanceof HansuError)) throw error;
      this.#refuse("wrong-movement", error.message);
      return;
    }
    this.#earlier.push(before);
    this.#changed();
  }

  undo(): void {
    const earlier = this.#earlier.pop();
    if (!earlier) return;
    this.#diagram = earlier;
    this.#changed();
  }

  #changed(): void {
    this.#selected = undefined;
    this.update();
    const { problem } = this.assessment;
    this.#stage.emit("change", { diagram: this.#diagram, fen: this.fen, problem });
  }

  #refuse(reason: RefusalReason, message: string): void {
    this.#stage.refuse({ reason, message, candidates: [] });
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
    const friend = square && this.hasStacks ? this.#on(square) : undefined;
    const below = friend?.side === piece.side ? friend.kinds : [];
    const figure = { side: piece.side, kinds: [...below, ...piece.kinds] };
    if (square) this.#put(square, figure, piece.square);
    else this.#put(piece.square, undefined);
  }

  /** Puts a figure, or nothing, on a square, and empties the square that it came `from`. */
  #put(square: Square, figure: Figure | undefined, from?: Square): void {
    if (figure && figure.kinds.length > 2) {
      this.#refuse("cannot-stack", this.#stage.speech.text.stackIsFull);
      return;
    }
    const pieces = this.#diagram.pieces.filter(
      (each) => each.square !== square && each.square !== from,
    );
    this.edit({ pieces: figure ? [...pieces, { ...figure, square }] : pieces });
    this.#stage.say(this.#stage.speech.cell(square, this.#on(square), { pieces: [] }));
  }

  tap(square: Square | null): void {
    if (!square || !this.#brush) {
      this.drop(square, false);
      return;
    }
    this.cancel();
    this.#put(square, painted(this.#on(square), this.#brush));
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
}

/** What stands on a square after a click with the brush. */
function painted(old: Figure | undefined, brush: NonNullable<Brush>): Figure | undefined {
  if (brush === "erase") return undefined;
  if (brush === "unmoved") {
    if (!old || `${old.kinds}` !== "soldier") return old;
    return { side: old.side, kinds: old.kinds, ...(!old.unmoved && { unmoved: true }) };
  }
  const { side, kind, stack } = brush;
  const friends = old?.side === side ? old.kinds : [];
  if (stack) return { side, kinds: [...friends, kind] };
  return `${friends}` === kind ? undefined : { side, kinds: [kind] };
}
