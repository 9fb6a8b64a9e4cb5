import {
  type Game,
  type GameRecord,
  type Move,
  type Reading,
  type RecordNode,
  type Side,
  writeGames,
} from "../../lib/index.ts";
import { lang } from "../i18n.ts";
import { href, replaceAddress, route } from "../router.ts";
import { newId } from "../storage/saved-game.ts";
import { notSaving } from "../storage/saver.ts";
import { putStudy, type SavedStudy } from "../storage/studies.ts";
import { Store } from "../store.ts";
import { nextSide } from "../ui/board.tsx";
import { playersOf } from "./tags.ts";

/** The analysis that the tab is on. It outlives the screen, so leaving and returning is free. */
export const current = new Store<Study | null>(null);

/** Which stored analysis each record is, once it has been edited. */
const stamps = new WeakMap<GameRecord, Pick<SavedStudy, "id" | "revision">>();

/** The games of a file, with what went wrong in reading it. */
export interface OpenedFile extends Reading {
  /** Offers to read the same file as another variant. */
  readAgain(): void;
}

interface Origin {
  file?: OpenedFile;
  stored?: SavedStudy;
  orientation?: Side;
  atEnd?: boolean;
}

/** One record, and the place in it that is shown. Every edit is saved. */
export class Study {
  readonly record: GameRecord;
  readonly file: OpenedFile | undefined;
  /** Counts every change, to the record or to what is shown. */
  readonly changes = new Store(0);
  node: RecordNode;
  game: Game;
  orientation: Side;
  #saving = Promise.resolve();

  constructor(record: GameRecord, { file, stored, orientation, atEnd }: Origin = {}) {
    this.record = record;
    this.file = file;
    if (stored) stamps.set(record, stored);
    this.node = atEnd ? walk(record.root, Infinity) : record.root;
    this.game = this.node.game();
    this.game.lang = lang();
    this.orientation = orientation ?? this.game.sides[0] ?? this.game.turn;
  }

  goTo(node: RecordNode): void {
    if (node === this.node) return;
    this.node = node;
    this.game = node.game();
    this.game.lang = lang();
    this.changes.value++;
  }

  step(plies: number): void {
    this.goTo(walk(this.node, plies));
  }

  /** Goes on by `move`, which becomes a new variation unless the record has it. */
  play(move: Move): void {
    this.goTo(this.#childFor(move));
  }

  /** The same for a move that the board has already made in `game`. */
  follow(move: Move): void {
    this.node = this.#childFor(move);
    this.changes.value++;
  }

  flip(): void {
    this.orientation = nextSide(this.game.sides, this.orientation);
    this.changes.value++;
  }

  get isInVariation(): boolean {
    for (let node = this.node; node.parent; node = node.parent) {
      if (node.parent.children[0] !== node) return true;
    }
    return false;
  }

  removeNode(): void {
    const { node } = this;
    if (!node.parent) return;
    this.goTo(node.parent);
    this.edit(() => node.remove());
  }

  edit(change: () => void): void {
    change();
    this.changes.value++;
    this.#save();
  }

  #childFor(move: Move): RecordNode {
    const known = this.node.children.find((child) => child.move?.id === move.id);
    if (known) return known;
    const added = this.node.add(move);
    this.#save();
    return added;
  }

  #save(): void {
    const { record } = this;
    const { visit } = route.value;
    this.#saving = this.#saving.then(async () => {
      try {
        const written = await putStudy({
          id: newId(),
          revision: 0,
          ...stamps.get(record),
          version: 1,
          updated: Date.now(),
          variant: record.variant,
          title: playersOf(record),
          record: writeGames([record], "json"),
        });
        stamps.set(record, written);
        const isShown = route.value.visit === visit && current.value === this;
        if (isShown) replaceAddress(href("analysis", "study", written.id));
        notSaving.value = false;
      } catch {
        notSaving.value = true;
      }
    });
  }
}

/** The node `plies` on along the main line, or back; it stops at either end. */
function walk(from: RecordNode, plies: number): RecordNode {
  let node = from;
  for (let left = Math.abs(plies); left > 0; left--) {
    const next = plies > 0 ? node.children[0] : node.parent;
    if (!next) break;
    node = next;
  }
  return node;
}
