import { Game, variants } from "../../lib/index.ts";
import { button, el, named } from "../dom.ts";
import type { Stage } from "../ui.ts";
import type { Brush } from "../types.ts";
import type { Editor } from "./edit.ts";

/** The editor's buttons. */
export class Palette {
  readonly element = el("div", { role: "group" });
  readonly #status = el("p", { part: "status", role: "status" });
  readonly #undo = button({ "data-repeats": "" }, () => this.#editor.undo());
  readonly #stage: Stage;
  readonly #editor: Editor;
  #toggles: [HTMLElement, () => boolean][] = [];
  #builtFor: object | null = null;
  #stacking = false;

  constructor(stage: Stage, editor: Editor) {
    this.#stage = stage;
    this.#editor = editor;
  }

  update(): void {
    const { settings } = this.#stage;
    if (settings.controls === "none" || settings.variant !== this.#editor.variant) return;
    if (settings !== this.#builtFor) this.#build();
    this.#builtFor = settings;
    for (const [toggle, pressed] of this.#toggles) toggle.ariaPressed = `${pressed()}`;
    this.#undo.ariaDisabled = `${!this.#editor.canUndo}`;
    const { speech } = this.#stage;
    const { problem, outcome } = this.#editor.assessment;
    const status = problem ?? (outcome ? speech.text.isOver(speech.outcome(outcome)) : "");
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  #toggle(name: string, content: Node | string, pressed: () => boolean, press: () => void) {
    const toggle = button(content === name ? {} : named(name), press, content);
    this.#toggles.push([toggle, pressed]);
    return toggle;
  }

  #build(): void {
    const editor = this.#editor;
    const { speech } = this.#stage;
    const { text } = speech;
    const usual = new Game(editor.variant, { rules: editor.rules });
    const kinds = variants.find(({ id }) => id === editor.variant)?.kinds ?? [];
    const start = { pieces: usual.pieces, turn: usual.turn, moveNumber: 1, quietPlies: 0 };
    const row = (...buttons: HTMLElement[]) => el("div", { class: "row" }, ...buttons);
    const take = (brush: Brush) => {
      editor.brush =
        brush && typeof brush === "object" ? { ...brush, stack: this.#stacking } : brush;
    };
    const tool = (name: string, brush: Brush) =>
      this.#toggle(
        name,
        name,
        () => editor.brush === brush,
        () => take(brush),
      );
    this.#toggles = [];

    const pieces = usual.sides.map((side) =>
      row(
        ...kinds.map((kind) => {
          const figure = { side, kinds: [kind] };
          const held = () => {
            const { brush } = editor;
            return typeof brush === "object" && brush?.side === side && brush.kind === kind;
          };
          return this.#toggle(speech.figure(figure), this.#stage.icon(figure), held, () =>
            take({ side, kind }),
          );
        }),
      ),
    );
    const switchStacking = () => {
      this.#stacking = !this.#stacking;
      take(editor.brush);
    };
    const stackTools = () => [
      this.#toggle(text.stack, text.stack, () => this.#stacking, switchStacking),
      tool(text.switchUnmoved, "unmoved"),
    ];
    const turns = usual.sides.map((turn) => {
      const name = text.toMove(speech.side(turn));
      return this.#toggle(
        name,
        name,
        () => editor.diagram.turn === turn,
        () => editor.edit({ turn }),
      );
    });
    this.#undo.textContent = text.undo;
    this.element.ariaLabel = text.tools;
    this.element.replaceChildren(
      row(...pieces),
      row(
        tool(text.hand, null),
        tool(text.erase, "erase"),
        ...(editor.hasStacks ? stackTools() : []),
        this.#undo,
        button({}, () => editor.edit({ pieces: [] }), text.clear),
        button({}, () => editor.edit(start), text.reset),
      ),
      row(...turns),
      this.#status,
    );
  }
}
