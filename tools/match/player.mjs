/**
 * @typedef {object} Spec A player as the command line gives it: `hansu,level=3,nodes=5000`.
 * @property {string} kind
 * @property {number} [time] Milliseconds a move.
 * @property {number} [nodes]
 * @property {number} [depth]
 * @property {number} [level]
 * @property {string} [dist] The folder of another build.
 * @property {string} [path] A Hub engine's program.
 */

/**
 * @typedef {object} Player
 * @property {(game: import("../peers/hansu.mjs").Game, seed: number) => Promise<string>} move
 *   Its move's id. Text that is no legal move forfeits the game.
 * @property {() => unknown} [newGame]
 * @property {() => void} [close]
 */

/**
 * The legal move that a draughts engine means. Some engines stop a capture before it comes back
 * round to its start; such a move stands for the whole capture, since our rules referee.
 * @param {import("../peers/hansu.mjs").Game} game
 * @param {{ from: string, to: string, captures: string[] }} said
 */
export function draughtsMove(game, { from, to, captures }) {
  const fitting = game
    .legalMoves(from)
    .filter((move) => captures.every((square) => move.captures.includes(square)));
  const move =
    fitting.find((move) => move.to === to && move.captures.length === captures.length) ??
    fitting.find((move) => captures.length > 0 && move.captures.length > captures.length);
  return move?.id ?? `${from} to ${to} taking [${captures}]`;
}
