/**
 * A node of a record as text for an address: its ply, then for each turn off the main line, the ply
 * and the variation's number. `12` is on the main line, and `12.5-1` leaves it at ply 5.
 */
import type { RecordNode } from "hansu";

export function pathOf(node: RecordNode): string {
  const choices: number[] = [];
  for (let child = node; child.parent; child = child.parent) {
    choices.push(child.parent.children.indexOf(child));
  }
  const turns = choices
    .reverse()
    .flatMap((choice, index) => (choice > 0 ? `${index + 1}-${choice}` : []));
  return [choices.length, ...turns].join(".");
}

/** Goes as far along the path as the record does. */
export function nodeAt(root: RecordNode, path: string): RecordNode {
  const [plies, ...turns] = path.split(".");
  const choices = new Map(turns.map((turn) => turn.split("-").map(Number) as [number, number]));
  let node = root;
  for (let ply = 1; ply <= Number(plies); ply++) {
    const next = node.children[choices.get(ply) ?? 0];
    if (!next) break;
    node = next;
  }
  return node;
}
