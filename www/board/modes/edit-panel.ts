import { Game } from "../../lib/game.ts";
import type { Diagram, Outcome, RuleOptions, VariantId } from "../../lib/types.ts";
import {
  isSameBrush,
  type PieceBrush,
  paletteOf,
  type Tool,
  withStackSwitch,
} from "../../shared/palette.ts";
import type { Settings } from "../attributes.ts";
import { button, el, named } from "../dom.ts";
import type { Brush } from "../types.ts";
import type { BoardUi } from "../ui.ts";

/** What the panel shows and changes. */
export interface Editor {
  readonly variant: VariantId;
  readonly rules: RuleOptions;
  readonly diagram: Diagram;
  brush: Brush;
  readonly canUndo: boolean;
  /** Why the position is impossible, or how the game has ended in it. */
  readonly assessment: { problem: string | null; outcome: Outcome | null };
  /** Changes the position as the user. */
  edit(change: Partial<Diagram>): void;
  undo(): void;
}

const row = (...children: HTMLElement[]) => el("div", { class: "row" }, ...children);

/** The editor's buttons, and a line that says what is wrong with the position. */
export class EditPanel {
  readonly element = el("div", { role: "group" });
  readonly #status = el("p", { part: "status", role: "status" });
  readonly #undo = button({ "data-repeats": "" }, () => this.#editor.undo());
  readonly #ui: BoardUi;
  readonly #editor: Editor;
  /** Each button that can be pressed in, with the test of whether it is. */
  readonly #toggles = new Map<HTMLElement, () => boolean>();
  #builtFor: Settings | null = null;
  #isStacking = false;

  constructor(ui: BoardUi, editor: Editor) {
    this.#ui = ui;
    this.#editor = editor;
  }

  update(): void {
    const { settings, wording } = this.#ui;
    if (settings.controls === "none" || settings.variant.id !== this.#editor.variant) return;
    if (settings !== this.#builtFor) this.#build();
    this.#builtFor = settings;
    for (const [toggle, isPressed] of this.#toggles) toggle.ariaPressed = `${isPressed()}`;
    this.#undo.ariaDisabled = `${!this.#editor.canUndo}`;
    const { problem, outcome } = this.#editor.assessment;
    const ending = outcome && wording.text("board-is-over", { outcome: wording.outcome(outcome) });
    const status = problem ?? ending ?? "";
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  #build(): void {
    const editor = this.#editor;
    const { wording } = this.#ui;
    const usual = new Game(editor.variant, { rules: editor.rules });
    const start = { pieces: usual.pieces, turn: usual.turn, moveNumber: 1, quietPlies: 0 };
    const { pieces, tools, hasStackSwitch } = paletteOf(usual);
    this.#toggles.clear();
    const turnButtons = usual.sides.map((turn) =>
      this.#toggle(
        button({}, () => editor.edit({ turn }), wording.toMove(turn)),
        () => editor.diagram.turn === turn,
      ),
    );
    this.#undo.textContent = wording.text("board-undo");
    this.element.ariaLabel = wording.text("board-tools");
    this.element.replaceChildren(
      row(...pieces.map((brushes) => row(...brushes.map((brush) => this.#pieceButton(brush))))),
      row(
        ...tools.map((tool) => this.#toolButton(tool)),
        ...(hasStackSwitch ? [this.#stackSwitch()] : []),
        this.#undo,
        button({}, () => editor.edit({ pieces: [] }), wording.text("board-clear")),
        button({}, () => editor.edit(start), wording.text("board-reset")),
      ),
      row(...turnButtons),
      this.#status,
    );
  }

  #pieceButton(brush: PieceBrush): HTMLElement {
    const figure = { side: brush.side, kinds: [brush.kind] };
    return this.#brushButton(brush, named(this.#ui.wording.figure(figure)), this.#ui.icon(figure));
  }

  #toolButton({ id, brush }: Tool): HTMLElement {
    return this.#brushButton(brush, {}, this.#ui.wording.text(`board-tool-${id}`));
  }

  #brushButton(brush: Brush, attributes: Record<string, string>, content: Node | string) {
    const element = button(attributes, () => this.#choose(brush), content);
    return this.#toggle(element, () => isSameBrush(this.#editor.brush, brush));
  }

  #stackSwitch(): HTMLElement {
    const flip = () => {
      this.#isStacking = !this.#isStacking;
      this.#choose(this.#editor.brush);
    };
    const element = button({}, flip, this.#ui.wording.text("board-stack"));
    return this.#toggle(element, () => this.#isStacking);
  }

  #choose(brush: Brush): void {
    this.#editor.brush = withStackSwitch(brush, this.#isStacking);
  }

  #toggle(element: HTMLElement, isPressed: () => boolean): HTMLElement {
    this.#toggles.set(element, isPressed);
    return element;
  }
}
