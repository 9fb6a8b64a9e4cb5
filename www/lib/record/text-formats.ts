/** PDN and GIB, which the wasm reads and writes one game at a time. */

import type { Format, Origin, RecordHeader, RecordStep } from "../../generated/types.ts";
import { frozen } from "../frozen.ts";
import { GameRecord } from "../game.ts";
import { format } from "../messages.ts";
import { plainCopy } from "../plain-data.ts";
import type { RecordNode } from "../record-node.ts";
import { knownMoves } from "../state.ts";
import type { Lang, Move } from "../types.ts";
import { core, freshCore } from "../wasm.ts";
import { notesOf, summaryOf } from "./fields.ts";
import { stepsOf } from "./steps.ts";
import type { Reading, ReadOptions } from "./types.ts";

/** Wasm memory never shrinks, so a longer text gets a module of its own, which is then dropped. */
const SHARED_CHARS = 200_000;

/** About the characters that a move takes in a file. */
const CHARS_PER_MOVE = 10;

function coreFor(chars: number): ReturnType<typeof core> {
  return chars > SHARED_CHARS ? freshCore() : core();
}

export function readText(text: string, options: ReadOptions, lang: Lang): Reading {
  const wasm = coreFor(text.length);
  const reading: Reading = { games: [], errors: [], warnings: [] };
  const { variant, fen, rules } = options;
  wasm.start_reading(text, plainCopy({ variant, fen, rules }, lang));
  let origin: Origin | undefined;
  for (let next = wasm.read_next(); next; next = wasm.read_next()) {
    const { header, errors, warnings } = next;
    for (const { cause, ...place } of errors) {
      const code = cause.code === "too-large" ? cause.code : "bad-record";
      reading.errors.push({ ...place, message: format(lang, cause.message), code });
    }
    for (const { cause, ...place } of warnings) {
      reading.warnings.push({ ...place, message: format(lang, cause.message) });
    }
    if (!header) continue;
    origin = frozen(header.origin) ?? (origin as Origin);
    const numbers = wasm.read_nodes();
    const known = knownMoves(origin.variant);
    const moves = new Array<Move>(numbers.length / 2);
    for (let index = 0; index < moves.length; index++) {
      const key = numbers[2 * index + 1] as number;
      let move = known.get(key);
      if (!move) {
        move = wasm.describe_node(index + 1) as Move;
        if (key !== 0) known.set(key, frozen(move));
      }
      moves[index] = move;
    }
    const record = new GameRecord(origin, { lang }, growing(moves, numbers, header.notes));
    record.tags = Object.fromEntries(header.tags);
    record.resultText = header.result;
    reading.games.push(record);
  }
  return reading;
}

/** Apart from `readText`, so that a record does not keep the file and its module alive. */
function growing(moves: Move[], numbers: Uint32Array, notes: RecordHeader["notes"]) {
  return (root: RecordNode): void => {
    const nodes = [root];
    moves.forEach((move, index) => {
      const parent = nodes[numbers[2 * index] as number] as RecordNode;
      nodes.push(parent.append(Object.isFrozen(move) ? move : frozen(move)));
    });
    for (const [index, annotation] of notes) Object.assign(nodes[index] as RecordNode, annotation);
  };
}

/** Throws what the wasm throws. */
export function writeText(record: GameRecord, fileFormat: Format, lang: Lang): string {
  const { origin, root } = record;
  const { tags, result, ending } = summaryOf(record, lang);
  const steps: RecordStep[] = [];
  let chars = Object.entries(tags).join().length;
  for (const step of [root, ...stepsOf(root, lang)]) {
    if (typeof step === "string") {
      steps.push(step === "(" ? "open" : "close");
      continue;
    }
    if (step.move) steps.push({ move: step.move.id });
    const notes = notesOf(step, lang);
    if (notes) steps.push({ notes });
    chars += CHARS_PER_MOVE + (notes?.comment?.length ?? 0);
  }
  // GIB says how a game was won.
  const reason = ending?.reason ?? (fileFormat === "gib" ? record.game().outcome?.reason : null);
  return coreFor(chars).write_record({
    format: fileFormat,
    origin,
    tags: Object.entries(tags),
    result,
    reason: reason ?? null,
    steps,
  });
}
