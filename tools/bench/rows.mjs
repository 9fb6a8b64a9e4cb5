import { join } from "node:path";
import { BOARD_PAGE_LIMIT } from "../build/size.mjs";
import { root } from "../build/system.mjs";
import { HARD_FILES } from "./growth.mjs";

/**
 * @typedef {[name: keyof typeof import("./ours.mjs") | keyof typeof import("./peers.mjs"), ...args: unknown[]]} Measurement
 *
 * @typedef {object} Row
 * @property {string} name
 * @property {Measurement} ours
 * @property {[label: string, ...Measurement]} [beside] What it is compared with.
 * @property {number} [ratio] The least that the ratio should be.
 * @property {number} [least] The least that our figure should be.
 * @property {number} [most] The most that our figure should be.
 * @property {string} [unit] By default, a count per CPU-second.
 */

/** A build of the library whose search has no SIMD. */
export const SCALAR = join(root, ".cache/bench/scalar");

/** @type {Measurement} */
const janggiPerft = ["perft", "janggi", 4];
/** @type {Measurement} */
const internationalPerft = ["perft", "international", 9];

/** @type {Row[]} */
export const ROWS = [
  {
    name: "Janggi perft leaves",
    ours: janggiPerft,
    beside: ["fairy-stockfish, native", "fairyNativePerft", 4],
    ratio: 5,
  },
  {
    name: "Janggi legalMoves() calls",
    ours: ["legalMoves", "janggi", "listing"],
    beside: ["ffish", "ffishLegalMoves", "listing"],
    ratio: 3,
  },
  {
    name: "Janggi play + legalMoves()",
    ours: ["legalMoves", "janggi", "playing too"],
    beside: ["ffish", "ffishLegalMoves", "playing too"],
  },
  {
    name: "Janggi play + undo",
    ours: ["playUndo", "janggi"],
    beside: ["ffish", "ffishPlayUndo"],
    ratio: 5,
  },
  {
    name: "Janggi search nodes",
    ours: ["search", "janggi"],
    beside: ["fairy-stockfish-nnue.wasm", "fairyWasmSearch"],
    ratio: 5,
  },
  {
    name: "Janggi search nodes, gain of SIMD",
    ours: ["search", "janggi"],
    beside: ["Hansu without SIMD", "search", "janggi", SCALAR],
  },
  {
    name: "English perft leaves",
    ours: ["perft", "english", 9],
    beside: ["rapid-draughts", "rapidPerft", 9],
    ratio: 25,
  },
  {
    name: "English legalMoves() calls",
    ours: ["legalMoves", "english", "listing"],
    beside: ["rapid-draughts", "rapidLegalMoves", "listing"],
    ratio: 1,
  },
  {
    name: "English play + legalMoves()",
    ours: ["legalMoves", "english", "playing too"],
    beside: ["rapid-draughts", "rapidLegalMoves", "playing too"],
  },
  {
    name: "International perft leaves",
    ours: internationalPerft,
    beside: ["dame-rs, native", "damePerft", 9],
    ratio: 3,
  },
  {
    name: "International search nodes",
    ours: ["search", "international"],
    beside: ["dame-rs, native", "dameSearch"],
    ratio: 1,
  },
  {
    name: "Review: moves a second, two workers",
    ours: ["reviewing", 2],
    beside: ["one worker", "reviewing", 1],
    ratio: 1.6,
    unit: "moves/s",
  },
  half("Eopgi 1", ["perft", "eopgi-1", 4], ["Hansu's Janggi", ...janggiPerft]),
  half("Eopgi 2", ["perft", "eopgi-2", 4], ["Hansu's Janggi", ...janggiPerft]),
  half("Brazilian", ["perft", "brazilian", 10], ["Hansu's International", ...internationalPerft]),
  half("Russian", ["perft", "russian", 10], ["Hansu's International", ...internationalPerft]),
  half("Turkish", ["perft", "turkish", 7], ["Hansu's International", ...internationalPerft]),
  half("Italian", ["perft", "italian", 10], ["Hansu's International", ...internationalPerft]),
  half("Spanish", ["perft", "spanish", 10], ["Hansu's International", ...internationalPerft]),
  half("Pool", ["perft", "pool", 10], ["Hansu's International", ...internationalPerft]),
  {
    ...half("Frisian", ["perft", "frisian", 9], ["Hansu's International", ...internationalPerft]),
    ratio: 0.25,
  },
  {
    name: "Records: GIB plies read",
    ours: ["reading", "janggi", "gib", 1],
    beside: ["ffish, replaying", "ffishReplay"],
    least: 300_000,
  },
  { name: "Records: PDN plies read", ours: ["reading", "international", "pdn", 1], least: 300_000 },
  {
    name: "Records: PDN plies read, ten times the games",
    ours: ["reading", "international", "pdn", 10],
    beside: ["Hansu, the smaller file", "reading", "international", "pdn", 1],
    ratio: 0.8,
  },
  { name: "Records: memory to open 20 MB", ours: ["readingMemory"], unit: "MB", most: 500 },
  ...["ordinary JSON", ...Object.keys(HARD_FILES)].map(growthTime),
  ...["ordinary PDN", "ordinary JSON", ...Object.keys(HARD_FILES)].map(growthMemory),
  manyCaptures("first legalMoves()", "first listing", 200),
  manyCaptures("next legalMoves()", "next listing", 5),
  manyCaptures("picking the king up", "picking up", 100),
  ...explorerRows("clock"),
  ...explorerRows("CPU"),
  { name: "Search memory", ours: ["searchMemory"], unit: "MB", most: 64 },
  { name: "Import to first legal move", ours: ["startUp"], unit: "ms", most: 60 },
  {
    name: "Size of a page with a board, gzipped",
    ours: ["size"],
    unit: "KB",
    most: BOARD_PAGE_LIMIT / 1000,
  },
];

/** @type {(game: string, ours: Measurement, beside: Row["beside"]) => Row} */
function half(game, ours, beside) {
  return { name: `${game} perft leaves`, ours, beside, ratio: 0.5 };
}

/** @type {(kind: string) => Row} */
function growthTime(kind) {
  const name = `Growth: bytes read, ${kind}`;
  const beside = /** @type {Row["beside"]} */ (["ordinary PDN", "readingBytes", "ordinary PDN"]);
  return { name, ours: ["readingBytes", kind], beside, ratio: 0.33 };
}

/** @type {(kind: string) => Row} */
function growthMemory(kind) {
  const name = `Growth: memory for 64 MB, ${kind}`;
  return { name, ours: ["largestFileMemory", kind], unit: "MB", most: 1000 };
}

/** @type {(name: string, step: string, most: number) => Row} */
function manyCaptures(name, step, most) {
  return { name: `Turkish, 115 captures: ${name}`, ours: ["manyCaptures", step], unit: "ms", most };
}

/** @type {(timer: "clock" | "CPU") => Row[]} */
function explorerRows(timer) {
  const name = `Explorer, 50,000 Janggi games, ${timer} time`;
  return [
    { name: `${name}: indexing`, ours: ["explorerIndexing", timer], unit: "s", most: 60 },
    { name: `${name}: a look-up`, ours: ["explorerLookUp", timer], unit: "ms", most: 50 },
  ];
}
