import type { RecordNode } from "hansu";

/** The node `plies` on along the main line, or back; it stops at either end. */
export function walk(from: RecordNode, plies: number): RecordNode {
  let node = from;
  for (let left = Math.abs(plies); left > 0; left--) {
    const next = plies > 0 ? node.children[0] : node.parent;
    if (!next) break;
    node = next;
  }
  return node;
}
