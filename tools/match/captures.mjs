import { picker } from "../peers/random.mjs";

/**
 * Looks only at captures, two plies ahead: it plays a move that takes most, less what the best
 * reply takes.
 * @returns {import("./player.mjs").Player}
 */
export function capturesPlayer() {
  return {
    async move(game, seed) {
      const trial = game.clone();
      const moves = trial.legalMoves();
      const gains = moves.map((move) => {
        trial.play(move);
        const lost = Math.max(0, ...trial.legalMoves().map(({ captures }) => captures.length));
        trial.undo();
        return move.captures.length - lost;
      });
      const most = Math.max(...gains);
      return picker(seed)(moves.filter((_, index) => gains[index] === most)).id;
    },
  };
}
