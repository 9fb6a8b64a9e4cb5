import assert from "node:assert/strict";
import { Game, HansuError, variants } from "../../dist/index.js";

export const VARIANTS = variants.map((variant) => variant.id);

export function ids(moves) {
  return moves.map((move) => move.id).sort();
}

/** A game after moves that are separated by spaces. */
export function played(variant, moves, options) {
  const game = new Game(variant, options);
  for (const move of moves.split(" ")) game.play(move);
  return game;
}

/** Plays up to `plies` moves that only the seed and the position decide. */
export function wander(game, seed, plies) {
  for (let left = plies; left > 0 && !game.outcome; left--) {
    const moves = game.legalMoves();
    game.play(moves[(((seed + 1) * 7919 * (game.history.length + 3) ** 2) % 1009) % moves.length]);
  }
  return game;
}

/** Everything that a user can see of a game. */
export function snapshot(game) {
  const { variant, rules, startFen, fen, turn, inCheck, pieces, history, points, outcome } = game;
  const moves = game.legalMoves();
  return { variant, rules, startFen, fen, turn, inCheck, pieces, history, points, outcome, moves };
}

/** Asserts that a call throws a `HansuError` with this code, and returns the error. */
export function thrown(code, call, message = /./) {
  let caught;
  assert.throws(call, (error) => {
    caught = error;
    return error instanceof HansuError;
  });
  assert.equal(caught.code, code, `${call}: ${caught.message}`);
  assert.match(caught.message, message);
  return caught;
}
