import type { GameRecord, RecordNode } from "../../lib/index.ts";
import { button, el, hasFocus, icon } from "../dom.ts";
import type { Stage } from "../ui.ts";
import type { Table } from "../game-tracker.ts";
import type { Mode } from "./mode.ts";
import { listMoves } from "./move-list.ts";

const STEPS = [
  ["first", -Infinity, "M6 5v14M18 5l-7 7 7 7"],
  ["back", -1, "M15 5l-7 7 7 7"],
  ["forward", 1, "M9 5l7 7-7 7"],
  ["last", Infinity, "M18 5v14M6 5l7 7-7 7"],
] as const;
const FLIP = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4";

/** The tags that name the players, in PDN and in GIB. */
const PLAYERS = ["White", "Black", "Cho", "Han", "초대국자", "한대국자"];

/** Steps through a record, with its variations and comments. */
export class Viewer implements Mode {
  readonly panel: HTMLElement;
  readonly #stage: Stage;
  readonly #table: Table;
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

  /** The table holds the record's start. */
  constructor(stage: Stage, table: Table, record: GameRecord, flip: () => void) {
    this.#stage = stage;
    this.#table = table;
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
    this.#table.game = game;
    if (node.comment) this.#stage.say(node.comment);
    this.#stage.emit("navigate", { ply: game.history.length });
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
    if (this.#stage.settings.controls === "none") return;
    const { text } = this.#stage.speech;
    const node = this.#node;
    for (const { name, plies, element } of this.#steps) {
      element.ariaLabel = element.title = text[name];
      element.ariaDisabled = `${plies < 0 ? !node.parent : node.children.length === 0}`;
    }
    this.#flip.ariaLabel = this.#flip.title = text.flip;
    this.#list.ariaLabel = text.moves;
    if (!this.#list.firstChild) {
      this.#buttons = listMoves(this.#list, this.#record, (chosen) => {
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
