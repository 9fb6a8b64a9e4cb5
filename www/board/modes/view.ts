import type { GameRecord } from "../../lib/game.ts";
import type { RecordNode } from "../../lib/record-node.ts";
import { button, el, hasFocus, icon } from "../dom.ts";
import type { GameTracker } from "../game-tracker.ts";
import type { Shape } from "../types.ts";
import type { BoardUi } from "../ui.ts";
import type { Mode } from "./mode.ts";
import { renderMoveList } from "./move-list.ts";

/** Each step button's name, how many plies it goes, and its icon. */
const STEPS = [
  ["board-first", -Infinity, "M6 5v14M18 5l-7 7 7 7"],
  ["board-back", -1, "M15 5l-7 7 7 7"],
  ["board-forward", 1, "M9 5l7 7-7 7"],
  ["board-last", Infinity, "M18 5v14M6 5l7 7-7 7"],
] as const;
const FLIP = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4";

/** The tags that name the players, in PDN, at PlayStrategy, in PGN and in GIB. */
const PLAYERS = ["White", "Black", "P1", "P2", "Cho", "Han", "초대국자", "한대국자"];

/** Steps through a record, with its variations and comments. */
export class ViewMode implements Mode {
  readonly panel: HTMLElement;
  readonly #ui: BoardUi;
  readonly #tracker: GameTracker;
  readonly #record: GameRecord;
  readonly #list = el("div", { part: "moves", role: "group", tabindex: "0" });
  readonly #steps = STEPS.map(([name, plies, outline]) => ({
    name,
    plies,
    element: button({ "data-repeats": "" }, () => this.step(plies), icon(outline)),
  }));
  readonly #flip: HTMLElement;
  #buttons = new Map<RecordNode, HTMLElement>();
  #node: RecordNode;
  #isListStale = true;

  /** The tracker must already have the record's start. */
  constructor(ui: BoardUi, tracker: GameTracker, record: GameRecord, flip: () => void) {
    this.#ui = ui;
    this.#tracker = tracker;
    this.#record = record;
    this.#node = record.root;
    this.#flip = button({}, flip, icon(FLIP));
    const players = PLAYERS.map((tag) => record.tags[tag]).filter((name) => name && name !== "?");
    const title = players.length > 0 ? [el("p", { part: "status" }, players.join(" – "))] : [];
    const bar = el(
      "div",
      { class: "row wide" },
      ...this.#steps.map(({ element }) => element),
      this.#flip,
    );
    this.panel = el("div", {}, bar, ...title, this.#list);
    this.panel.addEventListener("keydown", (event) => {
      const plies = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!plies || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.step(plies);
    });
  }

  get node(): RecordNode {
    return this.#node;
  }

  set node(node: RecordNode) {
    if (node === this.#node) return;
    const game = node.game();
    this.#node = node;
    this.#tracker.game = game;
    if (node.text) this.#ui.announce(node.text);
    this.#ui.emit("navigate", { ply: game.history.length });
  }

  /** The arrows and rings of the node that is shown. */
  get hints(): readonly Shape[] {
    return this.#node.shapes;
  }

  step(plies: number): void {
    let node = this.#node;
    for (let count = 0; count < Math.abs(plies); count++) {
      const next = plies < 0 ? node.parent : node.children[0];
      if (!next) break;
      node = next;
    }
    this.node = node;
  }

  mayMove = (): boolean => false;
  accept = (): boolean => false;

  pause(): void {
    const record = this.#record;
    record.listeners = record.listeners.filter((listener) => listener !== this.#treeChanged);
    this.#isListStale = true;
  }

  /** Waits for the host to finish, so that a comment set on a new move is listed with it. */
  readonly #treeChanged = (): void => {
    this.#isListStale = true;
    queueMicrotask(() => {
      if (!this.#isListStale || !this.#record.listeners.includes(this.#treeChanged)) return;
      this.node = nearestKept(this.#node);
      this.update();
    });
  };

  restart(): void {
    this.node = this.#record.root;
  }

  update(): void {
    const record = this.#record;
    if (!record.listeners.includes(this.#treeChanged)) {
      record.listeners = [...record.listeners, this.#treeChanged];
    }
    if (this.#isListStale) this.#list.replaceChildren();
    this.#isListStale = false;
    if (this.#ui.settings.controls === "none") return;
    const { wording } = this.#ui;
    const node = this.#node;
    for (const { name, plies, element } of this.#steps) {
      element.ariaLabel = element.title = wording.text(name);
      element.ariaDisabled = `${plies < 0 ? !node.parent : node.children.length === 0}`;
    }
    this.#flip.ariaLabel = this.#flip.title = wording.text("board-flip");
    this.#list.ariaLabel = wording.text("board-moves");
    if (!this.#list.firstChild) {
      this.#buttons = renderMoveList(this.#list, this.#record, (chosen) => {
        this.node = chosen;
      });
    }
    const current = this.#buttons.get(node);
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "step");
    if (hasFocus(this.#list)) current?.focus({ preventScroll: true });
    // Only the list scrolls, never the page round it.
    this.#list.scrollTop = Math.max(0, (current?.offsetTop ?? 0) - this.#list.clientHeight / 3);
  }
}

/** `node`, or if it has been removed, the last node before it that is still in its record. */
function nearestKept(node: RecordNode): RecordNode {
  let kept = node;
  for (let child = node; child.parent; child = child.parent) {
    if (!child.parent.children.includes(child)) kept = child.parent;
  }
  return kept;
}
