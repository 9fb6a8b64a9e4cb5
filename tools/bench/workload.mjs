// The seeded games and the loops that Hansu and each peer go through alike.
import { importLibrary } from "../peers/hansu.mjs";
import { picker, playRandomly } from "../peers/random.mjs";
import { rate } from "./timing.mjs";

/** @typedef {import("../peers/hansu.mjs").VariantId} VariantId */

/** A limit in nodes gives the same work on a busy machine, and every engine reports it exactly. */
export const SEARCH_NODES = 500_000;

/** Enough games that reading the clock once for all of them costs little. */
const SIDE_BY_SIDE = 64;

/**
 * Random games of up to 60 plies.
 * @param {VariantId} variant
 */
export async function sampleGames(variant, count = 256) {
  const { Game } = await importLibrary();
  const pick = picker(variant);
  return Array.from({ length: count }, () => playRandomly(new Game(variant), 60, pick));
}

/**
 * Four early positions, in each of which there is a choice to make.
 * @param {VariantId} variant
 */
export async function searchPositions(variant) {
  const { Game } = await importLibrary();
  const pick = picker(variant);
  return [0, 4, 8, 12].map((plies) => {
    const game = playRandomly(new Game(variant), plies, pick);
    while (game.legalMoves().length < 5) playRandomly(game, 1, pick);
    return game;
  });
}

/**
 * @template Board, Step
 * @typedef {object} Rules A library's calls.
 * @property {() => Board} start
 * @property {(board: Board, move: Step) => unknown} play
 * @property {(board: Board) => { length: number }} list
 * @property {(board: Board) => unknown} [free]
 */

/**
 * Move lists a second. Many games advance side by side and each position is listed once, so a
 * library that remembers its last list gains nothing.
 * @template Board, Step
 * @param {Step[][]} games
 * @param {Rules<Board, Step>} rules
 * @param {"listing" | "playing too"} timed
 */
export function listingRate(games, { start, play, list, free }, timed) {
  let begun = 0;
  const begin = () => ({ moves: games[begun++ % games.length] ?? [], board: start(), ply: 0 });
  const walks = Array.from({ length: SIDE_BY_SIDE }, begin);
  function restartFinished() {
    for (const walk of walks.filter(({ moves, ply }) => ply === moves.length - 1)) {
      free?.(walk.board);
      Object.assign(walk, begin());
    }
  }
  function advance() {
    for (const walk of walks) play(walk.board, /** @type {Step} */ (walk.moves[walk.ply++]));
  }
  function work() {
    if (timed === "playing too") advance();
    for (const { board } of walks) {
      if (list(board).length === 0) throw new Error("A game in play has no moves");
    }
    return walks.length;
  }
  function prepare() {
    restartFinished();
    if (timed === "listing") advance();
  }
  return rate(work, { prepare });
}

/**
 * Pairs of a move and its undoing a second: each game is played through and taken back.
 * @param {string[][]} games
 * @param {(move: string) => unknown} play
 * @param {() => unknown} undo
 */
export function playUndoRate(games, play, undo) {
  return rate(() => {
    let pairs = 0;
    for (const moves of games) {
      for (const move of moves) play(move);
      for (let ply = 0; ply < moves.length; ply++) undo();
      pairs += moves.length;
    }
    return pairs;
  });
}

/** @param {VariantId} variant */
export async function sampleMoveIds(variant) {
  return (await sampleGames(variant)).map(({ history }) => history.map(({ id }) => id));
}
