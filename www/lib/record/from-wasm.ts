/** Turns the records that the wasm has read into `GameRecord`s. */

import type { Origin, RecordData } from "../../generated/types.ts";
import { frozen } from "../frozen.ts";
import { GameRecord } from "../game.ts";
import type { RecordNode } from "../record-node.ts";
import { knownMoves } from "../state.ts";
import type { Lang, Move } from "../types.ts";
import type { Core } from "../wasm.ts";

/**
 * The record that `wasm` has just read.
 * @param previous The file's record before it, whose origin it may share.
 */
export function takeRecord(
  wasm: Core,
  data: RecordData,
  lang: Lang,
  previous?: GameRecord,
): GameRecord {
  const origin = frozen(data.origin) ?? (previous?.origin as Origin);
  const parentsAndKeys = wasm.read_nodes();
  const known = knownMoves(origin.variant);
  const moves = new Array<Move>(parentsAndKeys.length / 2);
  for (let index = 0; index < moves.length; index++) {
    const key = parentsAndKeys[2 * index + 1] as number;
    let move = known.get(key);
    if (!move) {
      move = wasm.describe_node(index + 1) as Move;
      if (key !== 0) known.set(key, frozen(move));
    }
    moves[index] = move;
  }
  const record = new GameRecord(origin, { lang }, treeBuilder(moves, parentsAndKeys, data.notes));
  record.tags = Object.fromEntries(data.tags);
  record.resultText = data.result;
  record.ending = data.ending ?? undefined;
  return record;
}

/** Apart from `takeRecord`, so that a record does not keep the wasm instance alive. */
function treeBuilder(moves: Move[], parentsAndKeys: Uint32Array, notes: RecordData["notes"]) {
  return (root: RecordNode): void => {
    const nodes = [root];
    moves.forEach((move, index) => {
      const parent = nodes[parentsAndKeys[2 * index] as number] as RecordNode;
      nodes.push(parent.append(Object.isFrozen(move) ? move : frozen(move)));
    });
    for (const [node, given] of notes) Object.assign(nodes[node] as RecordNode, given);
  };
}
