import { HansuError } from "../../lib/error.ts";
import { writeFen } from "../../lib/fen.ts";
import { Game } from "../../lib/game.ts";
import type {
  Diagram,
  Outcome,
  Piece,
  RefusalReason,
  RuleOptions,
  Square,
  VariantId,
} from "../../lib/types.ts";
import { variantInfo } from "../../shared/variant-info.ts";
import type { Figure } from "../art/drawing.ts";
import type { InputHandler } from "../input/handler.ts";
import type { Brush } from "../types.ts";
import type { BoardUi } from "../ui.ts";
import { checkedDiagram } from "./diagram.ts";
import { type Editor, EditPanel } from "./edit-panel.ts";
import type { Mode } from "./mode.ts";

/** Sets up any position, possible or not. The library says what is wrong with it. */
export class EditMode implements Mode, InputHandler, Editor {
  readonly variant: VariantId;
  readonly rules: RuleOptions;
  readonly #ui: BoardUi;
  readonly #panel: EditPanel;
  readonly #start: Diagram;
  #diagram: Diagram;
  /** The positions before each of the user's edits. */
  readonly #earlier: Diagram[] = [];
  #brush: Brush;
  #selected: Square | undefined;
  /** Whether the piece under the pointer was picked up before this press. */
  #wasSelected = false;

  constructor(ui: BoardUi, { variant, rules }: Game, start: Diagram, brush: Brush) {
    this.#brush = brush;
    this.variant = variant;
    this.rules = rules;
    this.#ui = ui;
    this.#diagram = this.#start = checkedDiagram(this, start);
    this.#panel = new EditPanel(ui, this);
  }

  get panel(): HTMLElement {
    return this.#panel.element;
  }

  get diagram(): Diagram {
    return this.#diagram;
  }

  /** Throws if the diagram has a square or piece that this game lacks. */
  set diagram(diagram: Diagram) {
    this.#diagram = checkedDiagram(this, diagram);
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

  get isEdited(): boolean {
    return this.#diagram !== this.#start;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get assessment(): { problem: string | null; outcome: Outcome | null } {
    try {
      const { fen, rules } = this;
      const { wording, settings } = this.#ui;
      const start = () => new Game(this.variant, { fen, rules, lang: settings.lang });
      const { outcome } = wording.withBoardNames(start);
      return { problem: null, outcome };
    } catch (error) {
      if (!(error instanceof HansuError)) throw error;
      return { problem: error.message, outcome: null };
    }
  }

  edit(change: Partial<Diagram>): void {
    const before = this.#diagram;
    try {
      this.#diagram = checkedDiagram(this, { ...before, ...change });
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
    this.#ui.emit("change", { diagram: this.#diagram, fen: this.fen, problem });
  }

  #refuse(reason: RefusalReason, message: string): void {
    this.#ui.refuse({ reason, message, candidates: [] });
  }

  mayMove = (): boolean => false;
  accept = (): boolean => false;
  pause(): void {}
  hover(): void {}

  restart(): void {
    this.diagram = this.#start;
  }

  update(): void {
    this.#ui.show({ pieces: this.#diagram.pieces, selected: this.#selected });
    this.#panel.update();
  }

  canLift(square: Square): boolean {
    return this.#pieceOn(square) !== undefined;
  }

  lift(square: Square): Figure | null {
    this.#wasSelected = this.#selected === square;
    this.#selected = square;
    this.update();
    return this.#pieceOn(square) ?? null;
  }

  release(square: Square): void {
    if (this.#brush) this.tap(square);
    else if (this.#wasSelected) this.cancel();
  }

  drop(square: Square | null, offBoard: boolean): void {
    const piece = this.#selected && this.#pieceOn(this.#selected);
    this.cancel();
    if (!piece || (!square && !offBoard)) return;
    const friend = square && variantInfo(this.variant).stacks ? this.#pieceOn(square) : undefined;
    const below = friend?.side === piece.side ? friend.kinds : [];
    const figure = { side: piece.side, kinds: [...below, ...piece.kinds] };
    if (square) this.#put(square, figure, piece.square);
    else this.#put(piece.square, undefined);
  }

  /** Puts a figure, or nothing, on a square, and empties the square that it came `from`. */
  #put(square: Square, figure: Figure | undefined, from?: Square): void {
    if (figure && figure.kinds.length > 2) {
      this.#refuse("cannot-stack", this.#ui.wording.text("board-stack-is-full"));
      return;
    }
    const pieces = this.#diagram.pieces.filter(
      (each) => each.square !== square && each.square !== from,
    );
    this.edit({ pieces: figure ? [...pieces, { ...figure, square }] : pieces });
    this.#ui.announce(this.#ui.wording.cell(square, this.#pieceOn(square), { pieces: [] }));
  }

  tap(square: Square | null): void {
    if (!square || !this.#brush) {
      this.drop(square, false);
      return;
    }
    this.cancel();
    this.#put(square, painted(this.#pieceOn(square), this.#brush));
  }

  cancel(): boolean {
    if (!this.#selected) return false;
    this.#selected = undefined;
    this.update();
    return true;
  }

  #pieceOn(square: Square): Piece | undefined {
    return this.#diagram.pieces.find((piece) => piece.square === square);
  }
}

/** What stands on a square after a click with the brush. */
function painted(old: Figure | undefined, brush: NonNullable<Brush>): Figure | undefined {
  if (brush === "erase") return undefined;
  if (brush === "unmoved") {
    // The library drops the mark from a piece that cannot have it.
    return old && { side: old.side, kinds: old.kinds, ...(!old.unmoved && { unmoved: true }) };
  }
  const { side, kind, stack } = brush;
  const friends = old?.side === side ? old.kinds : [];
  if (stack) return { side, kinds: [...friends, kind] };
  const isThereAlready = friends.length === 1 && friends[0] === kind;
  return isThereAlready ? undefined : { side, kinds: [kind] };
}
