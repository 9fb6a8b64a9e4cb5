import type { GameRecord } from "../../lib/game.ts";
import type { RecordNode } from "../../lib/record-node.ts";
import { detailsOf, playersOf } from "../../shared/headers.ts";
import { button, el, hasFocus, icon, setName } from "../dom.ts";
import type { BoardUi } from "../ui.ts";
import { renderMoveList } from "./move-list.ts";

/** Each step button's name, how many plies it goes, and its icon. */
const STEPS = [
  ["board-first", -Infinity, "M6 5v14M18 5l-7 7 7 7"],
  ["board-back", -1, "M15 5l-7 7 7 7"],
  ["board-forward", 1, "M9 5l7 7-7 7"],
  ["board-last", Infinity, "M18 5v14M6 5l7 7-7 7"],
] as const;
const FLIP = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4";

/** What the user can ask of the panel. */
export interface Navigation {
  step(plies: number): void;
  choose(node: RecordNode): void;
}

/** The step buttons, the headers and the moves of a record, or of a game in progress. */
export class RecordPanel {
  readonly element: HTMLElement;
  readonly #ui: BoardUi;
  readonly #navigation: Navigation;
  readonly #steps = STEPS.map(([name, plies, outline]) => ({
    name,
    plies,
    element: button({ "data-repeats": "" }, () => this.#navigation.step(plies), icon(outline)),
  }));
  readonly #flip = button({}, () => this.#ui.flip(), icon(FLIP));
  readonly #players = el("p", { part: "status" });
  readonly #details = el("p", { part: "headers" });
  readonly #list = el("div", { part: "moves", role: "group", tabindex: "0" });
  /** The record whose moves are in the list. */
  #listed: GameRecord | null = null;
  #buttons = new Map<RecordNode, HTMLElement>();

  /** `more` are further buttons, to follow the steps. */
  constructor(ui: BoardUi, navigation: Navigation, ...more: HTMLElement[]) {
    this.#ui = ui;
    this.#navigation = navigation;
    const steps = this.#steps.map(({ element }) => element);
    const bar = el("div", { class: "row wide" }, ...steps, ...more, this.#flip);
    this.element = el("div", {}, bar, this.#players, this.#details, this.#list);
    this.element.addEventListener("keydown", (event) => {
      const plies = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!plies || event.altKey || event.metaKey) return;
      event.preventDefault();
      navigation.step(plies);
    });
  }

  /** The record has changed in place, so the next update lists its moves anew. */
  forgetList(): void {
    this.#listed = null;
  }

  /** Shows the record that `node` is in, at that node. */
  update(node: RecordNode): void {
    const { wording, settings } = this.#ui;
    if (settings.controls === "none") return;
    for (const { name, plies, element } of this.#steps) {
      setName(element, wording.text(name));
      element.ariaDisabled = `${plies < 0 ? !node.parent : node.children.length === 0}`;
    }
    setName(this.#flip, wording.text("board-flip"));
    const { record } = node;
    const hasTags = Object.keys(record.tags).length > 0;
    const wordRound = (round: string) => wording.text("board-round", { round });
    this.#players.textContent = playersOf(record);
    this.#details.textContent = hasTags ? detailsOf(record, wordRound) : "";

    const list = this.#list;
    const hadFocus = hasFocus(list);
    list.ariaLabel = wording.text("board-moves");
    if (record !== this.#listed) {
      this.#buttons = renderMoveList(list, record, (chosen) => this.#navigation.choose(chosen));
      this.#listed = record;
    }
    const current = this.#buttons.get(node);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    if (hadFocus) (current ?? list).focus({ preventScroll: true });
    // Only the list scrolls, never the page round it.
    list.scrollTop = Math.max(0, (current?.offsetTop ?? 0) - list.clientHeight / 3);
  }
}
