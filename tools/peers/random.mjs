import { createHash } from "node:crypto";

/**
 * A function that picks one of some items, the same way on every run with the same seed.
 * @param {string | number} seed
 */
export function picker(seed) {
  let state = createHash("sha256").update(String(seed)).digest().readUInt32LE() || 1;
  /**
   * @template T
   * @param {readonly T[]} items
   */
  return (items) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return /** @type {T} */ (items[Math.floor(((state >>> 0) / 2 ** 32) * items.length)]);
  };
}

/**
 * Plays random moves, passing only when it must, until there are so many more or the game ends.
 * @param {import("./hansu.mjs").Game} game
 * @param {number} plies
 * @param {ReturnType<typeof picker>} pick
 */
export function playRandomly(game, plies, pick) {
  for (let ply = 0; ply < plies && !game.outcome; ply++) game.play(randomMove(game, pick));
  return game;
}

/**
 * @param {import("./hansu.mjs").Game} game
 * @param {ReturnType<typeof picker>} pick
 */
export function randomMove(game, pick) {
  const all = game.legalMoves();
  const moving = all.filter((move) => move.kind !== "pass");
  return pick(moving.length > 0 ? moving : all);
}
