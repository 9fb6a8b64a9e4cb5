/** PDN and GIB, which the wasm reads and writes one game at a time. */

import type { WasmError } from "../error.ts";
import { format } from "../messages.ts";
import { parsed, toJson, truncated } from "../plain-data.ts";
import { knownMoves, type Origin } from "../state.ts";
import type { Lang, Move } from "../types.ts";
import { core, freshCore } from "../wasm.ts";
import { notesOf, summaryOf } from "./fields.ts";
import type { RecordNode } from "./node.ts";
import { GameRecord } from "./record.ts";
import { stepsOf } from "./steps.ts";
import type { Reading, ReadOptions } from "./types.ts";

/** Wasm memory never shrinks, so a longer text gets a module of its own, which is then dropped. */
const SHARED_CHARS = 200_000;

type Annotation = [node: number, comment: string, marks: string[], seconds: number | null];
type Header = [origin: string, tags: [string, string][], result: string, notes: Annotation[]];
type Problem = [game: number, line: number, column: number, cause: WasmError];

function coreFor(text: string): ReturnType<typeof core> {
  return text.length > SHARED_CHARS ? freshCore() : core();
}

export function readText(text: string, defaults: ReadOptions, lang: Lang): Reading {
  const wasm = coreFor(text);
  const reading: Reading = { games: [], errors: [], warnings: [] };
  const origins = new Map<string, Origin>();
  const { variant = "", fen, rules = {} } = defaults;
  wasm.start_reading(text, variant, fen && truncated(fen), toJson(rules, lang));
  for (let next = wasm.read_next(); next; next = wasm.read_next()) {
    const [[header], errors, warnings] = JSON.parse(next) as [Header[], Problem[], Problem[]];
    for (const [game, line, column, { code, message }] of errors) {
      const kept = code === "too-large" ? code : "bad-record";
      reading.errors.push({ game, line, column, message: format(lang, message), code: kept });
    }
    for (const [game, line, column, { message }] of warnings) {
      reading.warnings.push({ game, line, column, message: format(lang, message) });
    }
    if (!header) continue;
    const origin = origins.get(header[0]) ?? parsed<Origin>(header[0]);
    origins.set(header[0], origin);
    const numbers = wasm.read_nodes();
    const known = knownMoves(origin.variant);
    const moves = new Array<Move | string>(numbers.length / 2);
    for (let index = 0; index < moves.length; index++) {
      const key = numbers[2 * index + 1] as number;
      let move = known.get(key) ?? wasm.describe_node(index + 1);
      if (typeof move === "string" && key !== 0) {
        move = parsed<Move>(move);
        known.set(key, move);
      }
      moves[index] = move;
    }
    const record = new GameRecord(origin, { lang }, growing(moves, numbers, header[3]));
    record.tags = Object.fromEntries(header[1]);
    record.score = header[2];
    reading.games.push(record);
  }
  return reading;
}

/**
 * Apart from `readText`, so that a record does not keep the file and its module alive. A move that
 * games do not share is still JSON.
 */
function growing(moves: (Move | string)[], numbers: Uint32Array, notes: Annotation[]) {
  return (root: RecordNode): void => {
    const nodes = [root];
    moves.forEach((move, index) => {
      const parent = nodes[numbers[2 * index] as number] as RecordNode;
      nodes.push(parent.append(typeof move === "string" ? parsed(move) : move));
    });
    for (const [index, comment, marks, seconds] of notes) {
      Object.assign(nodes[index] as RecordNode, { comment, marks, seconds });
    }
  };
}

/** Throws what the wasm throws. */
export function writeText(record: GameRecord, fileFormat: string, lang: Lang): string {
  const { variant, rules, fen, root } = record;
  const { tags, result, ending } = summaryOf(record, lang);
  const steps: unknown[] = [];
  for (const step of [root, ...stepsOf(root, lang)]) {
    if (typeof step === "string") {
      steps.push(step);
      continue;
    }
    if (step.move) steps.push(step.move.id);
    const notes = notesOf(step, lang);
    if (notes) steps.push([notes.comment, notes.marks, notes.seconds]);
  }
  // GIB says how a game was won.
  const reason = ending?.reason ?? (fileFormat === "gib" && record.game().outcome?.reason);
  const data = [
    variant,
    JSON.stringify({ rules, fen }),
    Object.entries(tags),
    result,
    reason,
    steps,
  ];
  const json = JSON.stringify(data, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  return coreFor(json).write_record(fileFormat, json);
}
