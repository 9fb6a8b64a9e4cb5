import { picker } from "../peers/random.mjs";

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];

/** Each hole's row, and its place along the row in half steps from the middle. */
const HOLES = ROW_LENGTHS.flatMap((length, row) =>
  Array.from({ length }, (_, place) => ({ row, across: 2 * place - (length - 1) })),
);

/**
 * The single steps from a hole to the far tip of a side's goal, in a two-player game.
 * @param {string} square
 * @param {string} side
 */
function stepsToGo(square, side) {
  const { row = 0, across = 0 } = HOLES[Number(square) - 1] ?? {};
  const rows = side === "A" ? row : ROW_LENGTHS.length - 1 - row;
  return rows + Math.max(0, (Math.abs(across) - rows) / 2);
}

/**
 * Chinese Checkers: always takes a move that gains the most ground.
 * @returns {import("./player.mjs").Player}
 */
export function greedyPlayer() {
  return {
    async move(game, seed) {
      const moves = game.legalMoves();
      const gains = moves.map(({ from, to, side }) => stepsToGo(from, side) - stepsToGo(to, side));
      const most = Math.max(...gains);
      return picker(seed)(moves.filter((_, i) => gains[i] === most)).id;
    },
  };
}
