// Measurements of Hansu, through the public library and the page only.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { boardPageSize } from "../build/size.mjs";
import { output, root, write } from "../build/system.mjs";
import { DIST, importLibrary } from "../peers/hansu.mjs";
import { HARD_FILES } from "./growth.mjs";
import { rate } from "./timing.mjs";
import {
  listingRate,
  playUndoRate,
  SEARCH_NODES,
  sampleGames,
  sampleMoveIds,
  searchPositions,
} from "./workload.mjs";

export { explorerIndexing, explorerLookUp } from "./explorer.mjs";

/** @typedef {import("../peers/hansu.mjs").VariantId} VariantId */

const MB = 1e6;

/** @type {(variant: VariantId, depth: number) => Promise<number>} */
export async function perft(variant, depth) {
  const { Game } = await importLibrary();
  const game = new Game(variant);
  return rate(() => game.perft(depth));
}

/** @type {(variant: VariantId, timed: "listing" | "playing too") => Promise<number>} */
export async function legalMoves(variant, timed) {
  const { Game } = await importLibrary();
  const calls = /** @type {import("./workload.mjs").Rules<InstanceType<typeof Game>, string>} */ ({
    start: () => new Game(variant),
    play: (game, move) => game.play(move),
    list: (game) => game.legalMoves(),
  });
  return listingRate(await sampleMoveIds(variant), calls, timed);
}

/** @param {VariantId} variant */
export async function playUndo(variant) {
  const { Game } = await importLibrary();
  const game = new Game(variant);
  return playUndoRate(
    await sampleMoveIds(variant),
    (move) => game.play(move),
    () => game.undo(),
  );
}

/** @type {(variant: VariantId, folder?: string) => Promise<number>} */
export async function search(variant, folder) {
  const { Game } = await importLibrary(folder);
  const games = (await searchPositions(variant)).map((game) => Game.fromJSON(game.toJSON()));
  return rate(async () => {
    let nodes = 0;
    for (const game of games) nodes += (await game.suggest({ nodes: SEARCH_NODES })).nodes;
    return nodes;
  });
}

/** The megabytes of the search's wasm memory, after it has searched every variant. */
export async function searchMemory() {
  // With no workers to be had, the search runs here, where its memory can be seen.
  Object.assign(process, { getBuiltinModule: undefined });
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      const instance = Reflect.construct(target, args);
      memories.push(instance.exports.memory);
      return instance;
    },
  });
  const { Game, variants } = await importLibrary();
  for (const { id } of variants) await new Game(id).suggest({ timeMs: 250 });
  await new Game("english", { fen: "B:WK1,K5:BK28,K32" }).suggest({ timeMs: 250 });
  return Math.max(...memories.map(({ buffer }) => buffer.byteLength)) / MB;
}

/**
 * A file of random games, and its plies.
 * @param {VariantId} variant
 * @param {"pdn" | "gib" | "json"} format
 */
async function recordFile(variant, format) {
  const { writeGames } = await importLibrary();
  const games = await sampleGames(variant);
  const text = `${writeGames(
    games.map((game) => game.toRecord()),
    format,
  )}\n`;
  return {
    text,
    games: games.length,
    plies: games.reduce((sum, game) => sum + game.history.length, 0),
  };
}

/**
 * Plies read a second, from a file that holds so many copies of the sample games.
 * @type {(variant: VariantId, format: "pdn" | "gib", copies: number) => Promise<number>}
 */
export async function reading(variant, format, copies) {
  const { readGames } = await importLibrary();
  const { text, games, plies } = await recordFile(variant, format);
  const bytes = Buffer.from(text.repeat(copies));
  return rate(() => {
    const read = readGames(bytes).games.length;
    if (read !== games * copies) throw new Error(`Read ${read} games of ${games * copies}`);
    return plies * copies;
  });
}

/** The most megabytes that a new Node holds while it opens a PDN file of 20 MB. */
export async function readingMemory() {
  const { text } = await recordFile("international", "pdn");
  const path = join(root, ".cache/bench/large.pdn");
  write(path, text.repeat(Math.ceil((20 * MB) / Buffer.byteLength(text))));
  return inNewNode(`
    const { readFileSync } = await import("node:fs");
    const { readGames } = await import(LIBRARY);
    const { errors } = readGames(readFileSync(${JSON.stringify(path)}));
    if (errors.length > 0) throw new Error(errors[0].message);
    console.log((process.resourceUsage().maxRSS * 1024) / ${MB});`);
}

/** @typedef {keyof typeof HARD_FILES | "ordinary PDN" | "ordinary JSON"} FileKind */

/** @type {(kind: FileKind, bytes: number) => Promise<string>} */
async function fileOfKind(kind, bytes) {
  if (kind !== "ordinary PDN" && kind !== "ordinary JSON") return HARD_FILES[kind](bytes);
  const { text } = await recordFile("international", kind === "ordinary PDN" ? "pdn" : "json");
  const copies = Math.floor(bytes / Buffer.byteLength(text));
  if (kind === "ordinary PDN") return text.repeat(copies);
  const file = JSON.parse(text);
  return JSON.stringify({ ...file, games: Array(copies).fill(file.games).flat() });
}

/**
 * Bytes read a second, from a file of 5 MB. Reading may stop with `too-large`.
 * @param {FileKind} kind
 */
export async function readingBytes(kind) {
  const { readGames } = await importLibrary();
  const bytes = Buffer.from(await fileOfKind(kind, 5 * MB));
  return rate(() => {
    readGames(bytes);
    return bytes.length;
  });
}

/**
 * The most megabytes that a new Node holds while it opens a file that is just within the limit.
 * @param {FileKind} kind
 */
export async function largestFileMemory(kind) {
  const path = join(root, ".cache/bench/largest.txt");
  write(path, await fileOfKind(kind, 64 * MB));
  return inNewNode(`
    const { readFileSync } = await import("node:fs");
    const { readGames } = await import(LIBRARY);
    readGames(readFileSync(${JSON.stringify(path)}));
    console.log((process.resourceUsage().maxRSS * 1024) / ${MB});`);
}

/**
 * The CPU milliseconds of one step in a Turkish position whose kings can take sixteen pieces.
 * @param {"first listing" | "next listing" | "picking up"} step
 */
export async function manyCaptures(step) {
  const { Game } = await importLibrary();
  const fen = "W:WKf6,Ka1:BKa3,Kf2,Kd4,Kb8,Kd7,Kc3,Kb2,Kd1,Ke3,Kg6,Ke6,Kh3,Kf7,Kg8,Kc5,Kb4";
  const game = new Game("turkish", { fen });
  if (step !== "first listing") game.legalMoves();
  const before = process.cpuUsage();
  const moves = game.legalMoves("f6");
  // What the element asks when the king is picked up.
  if (step === "picking up") for (const move of moves) Object(game).routesAfter(move, []);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * Moves reviewed in a second on the clock, with the page's limit. The game is one of level 5.
 * @param {number} workers
 */
export async function reviewing(workers) {
  const { Game, setWorkers } = await importLibrary();
  const game = new Game("janggi");
  while (game.history.length < 120 && !game.outcome) {
    game.play((await game.suggest({ level: 5, seed: game.history.length })).move);
  }
  setWorkers(workers);
  // This starts the workers, and warms them up.
  await game.review({ nodes: 20_000 });
  const started = performance.now();
  const { length } = await game.review({ nodes: 200_000 });
  return (1000 * length) / (performance.now() - started);
}

/** The milliseconds on the clock from the import to the first legal move, in a new Node. */
export function startUp() {
  return inNewNode(`
    const started = performance.now();
    const { Game } = await import(LIBRARY);
    new Game("janggi").legalMoves()[0].id;
    console.log(performance.now() - started);`);
}

/** Kilobytes. */
export function size() {
  return boardPageSize(DIST) / 1000;
}

/** @param {string} code Prints one number. */
function inNewNode(code) {
  const library = JSON.stringify(pathToFileURL(join(DIST, "index.js")));
  const figure = output(process.execPath, [
    "--input-type=module",
    "-e",
    code.replace("LIBRARY", () => library),
  ]);
  if (figure === undefined) throw new Error(`This failed:${code}`);
  return Number(figure);
}
