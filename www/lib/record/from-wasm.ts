/** Turns the records that the wasm has read into `GameRecord`s. */

import type { Notes, Origin, RecordData } from "../../generated/types.ts";
import { frozen } from "../frozen.ts";
import { GameRecord } from "../game.ts";
import type { RecordNode } from "../record-node.ts";
import { knownMoves, State } from "../state.ts";
import type { Lang, Move } from "../types.ts";
import type { Core } from "../wasm.ts";

/** What `read_details` gives as JSON. */
type Details = [notes: [node: number, notes: Notes][], idsWithoutKey: string[]];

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
  let origin = frozen(data.origin) ?? (previous?.origin as Origin);
  if (data.fen) origin = Object.freeze({ ...origin, fen: data.fen });
  const parentsAndKeys = wasm.read_nodes();
  const known = knownMoves(origin.variant);
  for (let node = 1; node <= parentsAndKeys.length / 2; node++) {
    const key = parentsAndKeys[2 * node - 1] as number;
    if (key !== 0 && !known.has(key)) known.set(key, frozen(wasm.describe_node(node) as Move));
  }
  const build = treeBuilder(origin, parentsAndKeys, wasm.read_details());
  const record = new GameRecord(origin, { lang }, build);
  record.tags = tagsOf(data.tags);
  record.resultText = data.result;
  record.ending = data.ending ?? undefined;
  return record;
}

/**
 * An object that starts with no prototype is kept as a hash table. For any other, V8 makes a class
 * for each order of names, and a file with ever new names would take four times the memory.
 */
function tagsOf(entries: RecordData["tags"]): Record<string, string> {
  if (entries.length === 0) return {};
  const tags = Object.create(null);
  for (const [name, value] of entries) tags[name] = value;
  return Object.setPrototypeOf(tags, Object.prototype);
}

/** Apart from `takeRecord`, so that a record does not keep the wasm instance alive. */
function treeBuilder(origin: Origin, parentsAndKeys: Uint32Array, details: string) {
  return (root: RecordNode): void => {
    const [notes, ids]: Details = details ? JSON.parse(details) : [[], []];
    const known = knownMoves(origin.variant);
    const playAfter = player(origin, root);
    const nodes = [root];
    let nextId = 0;
    for (let at = 0; at < parentsAndKeys.length; at += 2) {
      const parent = nodes[parentsAndKeys[at] as number] as RecordNode;
      const key = parentsAndKeys[at + 1] as number;
      nodes.push(parent.append(known.get(key) ?? playAfter(parent, ids[nextId++] as string)));
    }
    for (const [node, given] of notes) Object.assign(nodes[node] as RecordNode, given);
  };
}

/** Describes a move by playing it. One game serves the whole tree, and goes from node to node. */
function player(origin: Origin, root: RecordNode): (node: RecordNode, id: string) => Move {
  const state = new State(origin);
  /** The nodes that the game has come through, by their plies. */
  const line = [root];
  return (node, id) => {
    const missing: RecordNode[] = [];
    let fork = node;
    for (; line[fork.ply] !== fork; fork = fork.parent as RecordNode) missing.push(fork);
    while (state.moves.length > fork.ply) state.undo();
    line.length = fork.ply + 1;
    for (const next of missing.reverse()) {
      state.play((next.move as Move).id);
      line.push(next);
    }
    return state.play(id);
  };
}
