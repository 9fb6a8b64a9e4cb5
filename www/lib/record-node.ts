import { failure, withErrorsIn, wrongArgument } from "./error.ts";
import { frozen } from "./frozen.ts";
import type { Game, GameRecord } from "./game.ts";
import { message } from "./messages.ts";
import { truncated } from "./plain-data.ts";
import { clockOf, shapesOf, textOf, withClock, withShapes, withText } from "./record/commands.ts";
import { isShapeList, SHAPE_FORM } from "./shape.ts";
import { State } from "./state.ts";
import type { Move, MoveInput, Shape, Square } from "./types.ts";
import { variants } from "./variants.ts";
import { core } from "./wasm.ts";

/** In seconds: over thirty years. */
const MAX_CLOCK = 1e9;

/** A place in a record: the start, or the position after a move. */
export class RecordNode {
  /** `null` at the root. */
  readonly move: Move | null;
  readonly parent: RecordNode | null;
  /** How many moves lead here. */
  readonly ply: number;
  /** The moves that follow, the main line first. */
  readonly children: readonly RecordNode[] = [];
  /** Empty if there is none. It holds any commands, such as `[%clk 0:05:00]`. */
  comment = "";
  /** `"!"`, `"?!"`, `"$7"`. */
  marks: string[] = [];
  /** The time spent on the move, where the file gives it. */
  seconds: number | null = null;
  /** @internal */
  readonly record: GameRecord;

  private constructor(record: GameRecord, parent: RecordNode | null, move: Move | null) {
    this.record = record;
    this.parent = parent;
    this.move = move;
    this.ply = parent ? parent.ply + 1 : 0;
  }

  /** The comment without its commands. Setting it keeps them. */
  get text(): string {
    return textOf(String(this.comment ?? ""));
  }

  set text(text: string) {
    if (typeof text !== "string") {
      throw wrongArgument("text", message("expected-string"), this.record.lang);
    }
    this.comment = withText(this.comment ?? "", text);
  }

  /** The seconds that the mover has left after the move. It is kept in the comment. */
  get clock(): number | null {
    return clockOf(String(this.comment ?? ""), this.move?.side);
  }

  set clock(seconds: number | null) {
    if (
      seconds !== null &&
      !(typeof seconds === "number" && seconds >= 0 && seconds <= MAX_CLOCK)
    ) {
      const expected = message("expected-number-range", { min: 0, max: MAX_CLOCK });
      throw wrongArgument("clock", expected, this.record.lang);
    }
    this.comment = withClock(this.comment ?? "", seconds);
  }

  /** Arrows and rings. They are kept in the comment, so to change them, set a new list. */
  get shapes(): readonly Shape[] {
    const start = new State(this.record.origin);
    const shapes = shapesOf(String(this.comment ?? ""), (name) => {
      try {
        return core().square(start.slot, name);
      } catch {
        return undefined;
      }
    });
    return frozen(shapes);
  }

  set shapes(shapes: readonly Shape[]) {
    const { origin, lang } = this.record;
    if (!isShapeList(shapes)) {
      throw wrongArgument("shapes", message("expected-list-of", { form: SHAPE_FORM }), lang);
    }
    const start = new State(origin);
    const own = (name: Square) =>
      withErrorsIn(lang, () => core().square(start.slot, truncated(name)));
    const checked = shapes.map(({ from, to, via, ...look }: Shape) => ({
      ...look,
      from: own(from),
      ...(to && { to: own(to) }),
      ...(via && { via: via.map(own) }),
    }));
    const count = variants.find(({ id }) => id === origin.variant)?.board.squares.length;
    this.comment = withShapes(this.comment ?? "", checked, `${count}`.length);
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
