import { type Signal, signal } from "@preact/signals";
import type { Game, GameRecord, Move, RecordNode, Shape, Side } from "hansu";
import { nextSide } from "../../shared/sides.ts";
import { walk } from "../../shared/walk.ts";
import { analysisHref, sideAtBottom } from "../records/places.ts";
import type { OpenedRecord } from "../records/source.ts";
import type { Source } from "../storage/edits.ts";
import { nodeAt, pathOf } from "./node-path.ts";
import { StudySaver } from "./saver.ts";

/** One record, and the place in it that is shown. Every edit is saved. */
export class Study {
  readonly file: OpenedRecord["file"];
  /** The record and the game change in place, so this is replaced after each edit or move too. */
  readonly #state: Signal<{ record: GameRecord; node: RecordNode; game: Game }>;
  readonly #orientation: Signal<Side>;
  readonly #saver: StudySaver;

  /** `view` is that of the address. */
  constructor(
    { record, source, revision = 0, isUnsaved, file, seat }: OpenedRecord,
    view: URLSearchParams,
  ) {
    const opensAtEnd = source[0] === "game" || source[0] === "study";
    const node = nodeAt(record.root, view.get("at") ?? (opensAtEnd ? "Infinity" : "0"));
    this.file = file;
    this.#state = signal({ record, node, game: node.game() });
    this.#orientation = signal(sideAtBottom(this.game, view, seat));
    this.#saver = new StudySaver(record, source, revision);
    if (isUnsaved) this.#saver.save();
  }

  get record(): GameRecord {
    return this.#state.value.record;
  }

  get node(): RecordNode {
    return this.#state.value.node;
  }

  /** The game at `node`, in which the board makes the user's moves. */
  get game(): Game {
    return this.#state.value.game;
  }

  get orientation(): Side {
    return this.#orientation.value;
  }

  get source(): Source {
    return this.#saver.source;
  }

  get address(): string {
    return analysisHref(this.source, pathOf(this.node), this.orientation);
  }

  goTo(node: RecordNode): void {
    if (node !== this.node) this.#show(node, node.game());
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
    this.#show(this.#childFor(move), this.game);
  }

  flip(): void {
    this.#orientation.value = nextSide(this.game.sides, this.orientation);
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

  /** Replaces the arrows and rings of the move that is shown. */
  draw(shapes: readonly Shape[]): void {
    const { node } = this;
    if (shapes.length + node.shapes.length > 0) this.edit(() => Object.assign(node, { shapes }));
  }

  edit(change: () => void): void {
    change();
    this.#saver.save();
    this.#show(this.node, this.game);
  }

  setTags(tags: Record<string, string>): void {
    this.record.tags = tags;
    this.#saver.saveTags();
    this.#show(this.node, this.game);
  }

  #show(node: RecordNode, game: Game): void {
    this.#state.value = { record: this.record, node, game };
  }

  #childFor(move: Move): RecordNode {
    const known = this.node.children.find((child) => child.move?.id === move.id);
    if (known) return known;
    const added = this.node.add(move);
    this.#saver.save();
    return added;
  }
}
