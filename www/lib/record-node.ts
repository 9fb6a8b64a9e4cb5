import { failure } from "./error.ts";
import type { Game, GameRecord } from "./game.ts";
import { message } from "./messages.ts";
import type { Move, MoveInput } from "./types.ts";

/** A place in a record: the start, or the position after a move. */
export class RecordNode {
  /** `null` at the root. */
  readonly move: Move | null;
  readonly parent: RecordNode | null;
  /** The moves that follow, the main line first. */
  readonly children: readonly RecordNode[] = [];
  /** Empty if there is none. */
  comment = "";
  /** `"!"`, `"?!"`, `"$7"`. */
  marks: string[] = [];
  /** The time spent on the move, where a GIB file gives it. */
  seconds: number | null = null;
  /** @internal */
  readonly record: GameRecord;

  private constructor(record: GameRecord, parent: RecordNode | null, move: Move | null) {
    this.record = record;
    this.parent = parent;
    this.move = move;
  }

  /** @internal */
  static root(record: GameRecord): RecordNode {
    return new RecordNode(record, null, null);
  }

  /** @internal Adds a move that is known to be legal. */
  append(move: Move): RecordNode {
    const child = new RecordNode(this.record, this, move);
    // A literal takes a tenth of the memory that a first `push` reserves.
    if (this.children.length === 0) (this as { children: unknown }).children = [child];
    else (this.children as RecordNode[]).push(child);
    return child;
  }

  /** Adds a move after this one, unless it is there already, and returns its node. */
  add(input: MoveInput): RecordNode {
    const { record } = this;
    const game = record.cursor?.node === this ? record.cursor.game : this.game();
    const move = game.play(input);
    const node = this.children.find((child) => child.move?.id === move.id) ?? this.append(move);
    record.cursor = { node, game };
    this.notify();
    return node;
  }

  /** Makes the line that leads to this move the main line. */
  promote(): void {
    for (let node: RecordNode = this; node.parent; node = node.parent) {
      if (node.detach()) (node.parent.children as RecordNode[]).unshift(node);
    }
    this.notify();
  }

  /** Deletes this move and all that follows it. */
  remove(): void {
    if (!this.parent) {
      throw failure("bad-option", this.record.lang, message("record-root-stays"));
    }
    this.detach();
    this.notify();
  }

  private notify(): void {
    for (const listener of this.record.listeners) listener();
  }

  private detach(): boolean {
    const siblings = this.parent?.children as RecordNode[];
    const place = siblings.indexOf(this);
    if (place >= 0) siblings.splice(place, 1);
    return place >= 0;
  }

  /** A new game with the moves that lead here. */
  game(): Game {
    return this.record.gameAt(this);
  }
}
