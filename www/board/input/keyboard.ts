import { el } from "../dom.ts";
import { click } from "./handler.ts";
import type { Stage } from "../ui.ts";

export interface Keys {
  /** Whether a typed move could be played now. */
  canType(): boolean;
  submit(move: string): void;
  /** Steps through a record. Returns false if none is shown. */
  step(plies: number): boolean;
  position(): string;
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};
/** What a move can start with: a square, "pass", or a Korean input method. */
const MOVE_START = /^([\da-ip]|Process|\p{Script=Hangul})$/iu;

/** Lets a whole game be played by keys: with the cursor, or by typing each move. */
export function watchKeyboard(stage: Stage, keys: Keys): void {
  const { grid } = stage;
  const startTyping = typingBox(stage, keys);

  const press = ({ key, shiftKey }: KeyboardEvent): boolean => {
    const plies = shiftKey ? undefined : STEPS[key];
    if (plies && keys.step(plies)) return true;
    // After a mouse click the cursor is not shown, and these keys stay the page's.
    if (plies && grid.element.classList.contains("pointed")) return false;
    if (key === "Escape") return stage.hand().cancel();
    if (key === "Enter" || key === " ") click(stage.hand(), grid.cursor);
    else if (key === "?") stage.say(keys.position());
    else if (MOVE_START.test(key) && keys.canType()) startTyping(key.length === 1 ? key : "");
    else if (grid.steer(key)) stage.hand().hover(grid.cursor);
    else return false;
    grid.element.classList.remove("pointed");
    return true;
  };

  stage.board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target !== grid.element && event.key !== "Escape") return;
    if (!press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

function typingBox(stage: Stage, keys: Keys): (first: string) => void {
  const input = el("input", {
    part: "input",
    hidden: "",
    autocapitalize: "off",
    spellcheck: "false",
  });
  stage.board.append(input);
  input.addEventListener("blur", () => {
    input.hidden = true;
  });
  // The host must not take these for the element's own events, nor the keys for its shortcuts.
  input.addEventListener("input", (event) => event.stopPropagation());
  input.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    stage.grid.element.focus({ preventScroll: true });
    if (event.key === "Enter" && input.value.trim()) keys.submit(input.value);
  });
  return (first) => {
    input.ariaLabel = input.placeholder = stage.speech.text.typeMove;
    input.value = first;
    input.hidden = false;
    input.focus({ preventScroll: true });
  };
}
