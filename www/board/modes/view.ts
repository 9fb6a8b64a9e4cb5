import type { GameRecord } from "../../lib/game.ts";
import type { RecordNode } from "../../lib/record-node.ts";
import { walk } from "../../shared/walk.ts";
import type { GameTracker } from "../game-tracker.ts";
import type { Shape } from "../types.ts";
import type { BoardUi } from "../ui.ts";
import { Autoplay } from "./autoplay.ts";
import type { Mode } from "./mode.ts";
import { type Navigation, RecordPanel } from "./record-panel.ts";

/** Steps through a record, with its variations and comments. */
export class ViewMode implements Mode, Navigation {
  readonly #ui: BoardUi;
  readonly #tracker: GameTracker;
  readonly #record: GameRecord;
  readonly #autoplay: Autoplay;
  readonly #panel: RecordPanel;
  #node: RecordNode;
  #isTreeChanged = false;

  /** The tracker must already have the record's start. */
  constructor(ui: BoardUi, tracker: GameTracker, record: GameRecord) {
    this.#ui = ui;
    this.#tracker = tracker;
    this.#record = record;
    this.#node = record.root;
    this.#autoplay = new Autoplay(ui, (plies) => {
      this.node = walk(this.#node, plies);
    });
    this.#panel = new RecordPanel(ui, this, this.#autoplay.button);
  }

  get panel(): HTMLElement {
    return this.#panel.element;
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
    this.choose(walk(this.#node, plies));
  }

  choose(node: RecordNode): void {
    this.#autoplay.pause();
    this.node = node;
  }

  goTo(ply: number): void {
    this.node = walk(this.#record.root, ply);
  }

  mayMove = (): boolean => false;
  accept = (): boolean => false;

  pause(): void {
    const record = this.#record;
    record.listeners = record.listeners.filter((listener) => listener !== this.#treeChanged);
    this.#panel.forgetList();
    this.#autoplay.stopTimer();
  }

  /** Waits for the host to finish, so that a comment set on a new move is listed with it. */
  readonly #treeChanged = (): void => {
    this.#isTreeChanged = true;
    queueMicrotask(() => {
      if (!this.#isTreeChanged || !this.#record.listeners.includes(this.#treeChanged)) return;
      this.#isTreeChanged = false;
      this.#panel.forgetList();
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
    // A host may set the node that it has just added, before the tree's change has been seen to.
    if (this.#isTreeChanged) this.#panel.forgetList();
    this.#panel.update(this.#node);
    this.#autoplay.update(this.#node.children.length === 0);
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
