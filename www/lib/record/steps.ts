/** A record's tree in the order in which every format writes it. Nothing here recurses. */

import { failure, type HansuError } from "../error.ts";
import { GameRecord } from "../game.ts";
import { message } from "../messages.ts";
import type { RecordNode } from "../record-node.ts";
import type { State } from "../state.ts";
import type { Lang } from "../types.ts";

const MAX_NESTING = 200;

/** A move, the start of an alternative to the last move, or its end. */
export type Step = RecordNode | "(" | ")";

/** Each move, then its alternatives, then the move after it. */
export function stepsOf(root: RecordNode, lang: Lang): Step[] {
  const steps: Step[] = [];
  const open: { siblings: readonly RecordNode[]; place: number }[] = [];
  for (let siblings = root.children, place = 0; ; ) {
    const main = siblings[0];
    if (main) {
      steps.push(main);
    } else {
      const outer = open.pop();
      if (!outer) return steps;
      ({ siblings, place } = outer);
      steps.push(")");
    }
    const other = siblings[place + 1];
    if (other) {
      if (open.push({ siblings, place: place + 1 }) > MAX_NESTING) throw tooDeep(lang);
      steps.push("(", other);
    }
    siblings = (other ?? (siblings[0] as RecordNode)).children;
    place = 0;
  }
}

function tooDeep(lang: Lang): HansuError {
  return failure("too-large", lang, message("record-too-deep", { most: MAX_NESTING }));
}

/** Grows a record step by step, checking each move. Its methods throw what the wasm throws. */
export class Grower {
  readonly record: GameRecord;
  /** At `node`. */
  readonly state: State;
  node: RecordNode;
  /** The move that each open variation replaces. */
  readonly replaced: RecordNode[] = [];

  constructor(state: State, lang: Lang) {
    this.state = state;
    this.record = new GameRecord(state.origin, { lang }, () => {});
    this.node = this.record.root;
  }

  /** The node that the present line starts from. */
  get base(): RecordNode {
    return this.replaced.at(-1)?.parent ?? this.record.root;
  }

  play(text: string): void {
    this.node = this.node.append(this.state.play(text));
  }

  /** The present line must have a move. */
  open(): void {
    if (this.replaced.push(this.node) > MAX_NESTING) throw tooDeep(this.record.lang);
    this.back();
  }

  /** A variation must be open. */
  close(): void {
    while (this.node !== this.base) this.back();
    this.node = this.replaced.pop() as RecordNode;
    this.state.play(this.node.move?.id as string);
  }

  private back(): void {
    this.state.undo();
    this.node = this.node.parent as RecordNode;
  }
}
