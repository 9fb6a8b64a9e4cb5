/** @typedef {import("./player.mjs").Player} Player */

/** Turkish and Frisian draughts and Chinese Checkers have no move limit of their own. */
const MAX_PLIES = 1500;

/**
 * @typedef {object} Result One game, as it is saved.
 * @property {number} index
 * @property {string} side The side of the match's first player.
 * @property {readonly string[]} winners
 * @property {string} reason How it ended: an outcome's reason, `forfeit` or `unfinished`.
 * @property {string} [refused] The move that forfeited it, and why.
 * @property {number} [winnerMoves]
 * @property {{ moves: number, ms: number }[]} clocks For each player.
 * @property {import("../../www/lib/types.ts").GameData} game
 */

/**
 * Plays a game to its end. In even games the first player moves first from the opening; the last
 * player takes every other seat.
 * @param {import("../peers/hansu.mjs").Game} game
 * @param {Player[]} players
 * @param {{ index: number, seed: number }} which
 * @returns {Promise<Result>}
 */
export async function play(game, players, { index, seed }) {
  const sides = [...new Set(game.pieces.map((piece) => piece.side))];
  const side = (index % 2 === 0 ? game.turn : sides.find((other) => other !== game.turn)) ?? "";
  const seats = players.map((player) => ({ player, clock: { moves: 0, ms: 0 } }));
  for (const player of players) await player.newGame?.();

  let refused;
  for (let ply = 0; !game.outcome && ply < MAX_PLIES; ply++) {
    const seat = seats.at(game.turn === side ? 0 : -1);
    if (!seat) break;
    const started = performance.now();
    const move = await seat.player.move(
      game,
      ((seed * 10_000 + index) * MAX_PLIES + ply) % 2 ** 32,
    );
    seat.clock.ms += Math.round(performance.now() - started);
    seat.clock.moves++;

    const verdict = game.validate(move);
    if (verdict.legal) {
      game.play(verdict.move);
    } else {
      refused = `${move}: ${verdict.message}`;
      game.resign(game.turn);
    }
  }

  const { winner, winners = [], reason = "unfinished" } = game.outcome ?? {};
  return {
    index,
    side,
    winners,
    reason: refused ? "forfeit" : reason,
    refused,
    winnerMoves: winner ? game.history.filter((move) => move.side === winner).length : undefined,
    clocks: seats.map(({ clock }) => clock),
    game: game.toJSON(),
  };
}
