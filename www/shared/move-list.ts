/** How moves are numbered and listed. The element and the page each render this in their own way. */

import type { Game, Move, RecordNode } from "hansu";
import { variantInfo } from "./variant-info.ts";

type Seating = Pick<Game, "variant" | "sides">;

export interface NumberedMove {
  readonly move: Move;
  /** From 1. It counts rounds, or in some variants every ply. */
  readonly number: number;
  /** The number as it stands before the move: `12.`, or `12…` for a later side of the round. */
  readonly label: string;
  /** Whether it is the first move of a round, in which each side moves once. */
  readonly startsRound: boolean;
}

/** A part of a record, in the order of reading. A move's `label` is empty where none is needed. */
export type ListItem =
  | {
      readonly type: "move";
      readonly node: RecordNode;
      readonly move: Move;
      readonly label: string;
    }
  | { readonly type: "comment"; readonly text: string }
  | { readonly type: "variation"; readonly items: readonly ListItem[] };

/** The moves of a game, each with its number. */
export function numberedMoves(game: Seating & Pick<Game, "history">): NumberedMove[] {
  const numbered: NumberedMove[] = [];
  for (const move of game.history) numbered.push(numberAfter(numbered.at(-1), move, game));
  return numbered;
}

/** A record's main line, with its comments, and each variation after the move that it replaces. */
export function listRecord(root: RecordNode, seating: Seating): ListItem[] {
  return [...commentOf(root), ...listLine(root.children[0], undefined, seating)];
}

/** `first` and the main line that follows it. `beforeFirst` is the move that `first` answers. */
function listLine(
  first: RecordNode | undefined,
  beforeFirst: NumberedMove | undefined,
  seating: Seating,
): ListItem[] {
  const items: ListItem[] = [];
  let previous = beforeFirst;
  for (let node = first; node?.move; node = node.children[0]) {
    const numbered = numberAfter(previous, node.move, seating);
    // A number is repeated only where something stands between two moves that share it.
    const continuesNumber = numbered.number === previous?.number && items.at(-1)?.type === "move";
    const label = continuesNumber ? "" : numbered.label;
    items.push({ type: "move", node, move: node.move, label }, ...commentOf(node));
    const [main, ...alternatives] = node.parent?.children ?? [];
    for (const alternative of node === main ? alternatives : []) {
      items.push({ type: "variation", items: listLine(alternative, previous, seating) });
    }
    previous = numbered;
  }
  return items;
}

/** A time on a clock: `9:57`, `1:05:23`. */
export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const parts = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
  const padded = parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  return padded.replace(/^(00:)?0?/, "");
}

function commentOf({ text }: RecordNode): ListItem[] {
  return text ? [{ type: "comment", text }] : [];
}

function numberAfter(
  previous: NumberedMove | undefined,
  move: Move,
  { variant, sides }: Seating,
): NumberedMove {
  // Plies cannot simply be counted: a side that has finished is skipped.
  const startsRound = !previous || sides.indexOf(move.side) <= sides.indexOf(previous.move.side);
  const countsPlies = variantInfo(variant).numbering === "plies";
  const number = (previous?.number ?? 0) + (countsPlies || startsRound ? 1 : 0);
  const dots = countsPlies || move.side === sides[0] ? "." : "…";
  return { move, number, label: `${number}${dots}`, startsRound };
}
