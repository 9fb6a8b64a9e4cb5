import { variants } from "../../lib/variants.ts";
import { el } from "../dom.ts";
import type { BoardUi } from "../ui.ts";
import type { ShapeDrawing } from "./drawing.ts";

export interface KeyActions {
  /** Whether a typed move could be played now. */
  canType(): boolean;
  submit(move: string): void;
  /** Whether the arrow keys are to step through the moves. */
  arrowsStep(): boolean;
  /** Returns false if there are no moves to step through. */
  step(plies: number): boolean;
  /** The whole position, in words. */
  position(): string;
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
/** The keys that start a typed move: a square's first character, or the "p" of "pass". */
const FIRST_CHARACTERS = new Set([
  ..."0123456789p",
  ...variants.flatMap(({ board }) => board.squares.map(({ name }) => name.charAt(0))),
]);
/** A Korean input method sends a letter, or the key "Process" while it composes one. */
const KOREAN_INPUT = /^(Process|\p{Script=Hangul})$/u;

const startsMove = (key: string) =>
  FIRST_CHARACTERS.has(key.toLowerCase()) || KOREAN_INPUT.test(key);

/** Lets a whole game be played by keys: with the cursor, or by typing each move. */
export function watchKeyboard(ui: BoardUi, drawing: ShapeDrawing, actions: KeyActions): void {
  const { grid } = ui;
  const startTyping = addTypingField(ui, actions);

  /** Returns whether the key was used. */
  const press = ({ key, shiftKey }: KeyboardEvent): boolean => {
    const plies = shiftKey || drawing.isUnderWay ? undefined : STEPS[key];
    if (plies && actions.arrowsStep()) return actions.step(plies);
    // After a mouse click the cursor is not shown, and these keys stay the page's.
    if (plies && grid.hasPointerFocus) return false;
    if (key === "PageUp" || key === "PageDown")
      return !grid.hasPointerFocus && actions.step(key === "PageUp" ? -1 : 1);
    if (key === "Escape") return drawing.cancel() || ui.handler().cancel();
    const { drawable } = ui.settings;
    if (key === "Enter" || key === " ") drawing.activate(grid.cursor, drawable && shiftKey);
    else if ((key === "Delete" || key === "Backspace") && drawable) drawing.clear();
    else if (key === "?") ui.announce(actions.position());
    else if (startsMove(key) && actions.canType()) startTyping(key.length === 1 ? key : "");
    else if (grid.moveByKey(key)) {
      ui.handler().hover(grid.cursor);
      drawing.extend(grid.cursor);
    } else return false;
    grid.showCursor();
    return true;
  };

  ui.board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target !== grid.element && event.key !== "Escape") return;
    if (!press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Adds the field in which a move is typed. Returns a function that opens it. */
function addTypingField(ui: BoardUi, actions: KeyActions): (first: string) => void {
  const input = el("input", {
    part: "input",
    hidden: "",
    autocapitalize: "off",
    spellcheck: "false",
  });
  ui.board.append(input);
  input.addEventListener("blur", () => {
    input.hidden = true;
  });
  // The host must not take these for the element's own events, nor the keys for its shortcuts.
  input.addEventListener("input", (event) => event.stopPropagation());
  input.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    ui.grid.element.focus({ preventScroll: true });
    if (event.key === "Enter" && input.value.trim()) actions.submit(input.value);
  });
  return (first) => {
    input.ariaLabel = input.placeholder = ui.wording.text("board-type-move");
    input.value = first;
    input.hidden = false;
    input.focus({ preventScroll: true });
  };
}
