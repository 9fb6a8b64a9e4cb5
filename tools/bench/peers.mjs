// The same measurements of other engines, each through its own fastest public calls.
import { Child } from "../peers/child.mjs";
import { startFairy, uciPosition } from "../peers/fairy.mjs";
import { importLibrary } from "../peers/hansu.mjs";
import { nativeFairy, npmPeer, pythonPeer, wasmFairy } from "../peers/install.mjs";
import { rate } from "./timing.mjs";
import {
  listingRate,
  playUndoRate,
  SEARCH_NODES,
  sampleGames,
  sampleMoveIds,
  searchPositions,
} from "./workload.mjs";

/**
 * Makes a check that a peer's perft counts the very leaves that ours does.
 * @param {import("../peers/hansu.mjs").VariantId} variant
 * @param {number} depth
 */
async function sameLeaves(variant, depth) {
  const { Game } = await importLibrary();
  const ours = new Game(variant).perft(depth);
  return (/** @type {number} */ theirs) => {
    if (theirs !== ours) throw new Error(`The peer counts ${theirs} leaves, and we ${ours}`);
    return theirs;
  };
}

/**
 * @param {Child} child
 * @param {() => Promise<number>} work
 */
function childRate(child, work) {
  return rate(work, { clock: () => child.cpuSeconds() }).finally(() => child.close());
}

/** @param {number} depth */
export async function fairyNativePerft(depth) {
  const check = await sameLeaves("janggi", depth);
  const child = await startFairy(nativeFairy());
  return childRate(child, async () => {
    child.send("position startpos", `go perft ${depth}`);
    return check(Number((await child.until(/^Nodes searched/)).at(-1)?.split(":")[1]));
  });
}

export async function fairyWasmSearch() {
  const games = await searchPositions("janggi");
  const child = await startFairy(wasmFairy());
  return childRate(child, async () => {
    let nodes = 0;
    for (const game of games) {
      child.send(uciPosition(game), `go nodes ${SEARCH_NODES / 20}`);
      const counts = (await child.until(/^bestmove/)).join("\n").match(/(?<= nodes )\d+/g);
      nodes += Number(counts?.at(-1));
    }
    return nodes;
  });
}

/** @returns {Promise<import("./workload.mjs").Rules<any, string>>} */
async function ffish() {
  // Its loader takes Node for a browser if there is a `fetch`.
  Reflect.deleteProperty(globalThis, "fetch");
  const module = npmPeer("ffish")("ffish");
  await new Promise((ready) => Object.assign(module, { onRuntimeInitialized: ready }));
  return {
    start: () => new module.Board("janggimodern"),
    play(board, move) {
      if (!board.push(move)) throw new Error(`ffish refused ${move}`);
    },
    list: (board) => board.legalMoves(),
    free: (board) => board.delete(),
  };
}

/** @param {"listing" | "playing too"} timed */
export async function ffishLegalMoves(timed) {
  return listingRate(await sampleMoveIds("janggi"), await ffish(), timed);
}

export async function ffishPlayUndo() {
  const { start, play } = await ffish();
  const board = start();
  return playUndoRate(
    await sampleMoveIds("janggi"),
    (move) => play(board, move),
    () => board.pop(),
  );
}

/** It is given move ids, so unlike us it has no file to parse. */
export async function ffishReplay() {
  const games = await sampleMoveIds("janggi");
  const { start, play } = await ffish();
  const board = start();
  return rate(() => {
    for (const moves of games) {
      board.reset();
      for (const move of moves) play(board, move);
    }
    return games.reduce((plies, moves) => plies + moves.length, 0);
  });
}

const rapid = () => npmPeer("rapid-draughts")("rapid-draughts/english");

/** @param {number} depth */
export async function rapidPerft(depth) {
  const check = await sameLeaves("english", depth);
  const { EnglishDraughtsEngineFactory } = rapid();
  /** @type {(engine: any, depth: number) => number} */
  function count(engine, depth) {
    if (depth === 1) return engine.moves.length;
    let leaves = 0;
    for (const move of engine.moves) {
      const next = engine.clone();
      next.move(move);
      leaves += count(next, depth - 1);
    }
    return leaves;
  }
  return rate(() => check(count(EnglishDraughtsEngineFactory.setup(), depth)));
}

/** @param {"listing" | "playing too"} timed */
export async function rapidLegalMoves(timed) {
  const { EnglishDraughts } = rapid();
  /** @param {string} square */
  const theirs = (square) => Number(square) - 1;
  const games = (await sampleGames("english")).map(({ history }) => {
    // It cannot play a capture that comes back to its start, so its game ends there.
    const circle = history.findIndex(({ from, path }) => path.includes(from));
    return history.slice(0, circle < 0 ? undefined : circle + 1).map(({ from, to, captures }) => ({
      origin: theirs(from),
      destination: theirs(to),
      captures: captures.map(theirs),
    }));
  });
  const calls = /** @type {import("./workload.mjs").Rules<any, object>} */ ({
    start: () => EnglishDraughts.setup(undefined, { moves: [], boards: [] }),
    play: (game, move) => game.move(move),
    list: (game) => game.moves,
  });
  return listingRate(games, calls, timed);
}

/** Starts a Python that prints the value of each line that it is sent. */
function dame() {
  const loop =
    "import dame, sys\nengine = dame.Engine()\nfor line in sys.stdin: print(eval(line), flush=True)";
  const child = new Child(["python3", "-c", loop], { env: pythonPeer("dame-rs") });
  /** @param {string} expression */
  async function ask(expression) {
    child.send(expression);
    return Number(await child.until(/./));
  }
  return { child, ask };
}

/** @param {number} depth */
export async function damePerft(depth) {
  const check = await sameLeaves("international", depth);
  const { child, ask } = dame();
  return childRate(child, async () => check(await ask(`dame.perft(dame.Board(), ${depth})`)));
}

export async function dameSearch() {
  const games = await searchPositions("international");
  const { child, ask } = dame();
  return childRate(child, async () => {
    let nodes = 0;
    for (const { fen } of games) {
      nodes += await ask(`engine.search(dame.Board("${fen}"), nodes=${SEARCH_NODES}).nodes`);
    }
    return nodes;
  });
}
