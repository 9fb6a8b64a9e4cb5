/** @typedef {import("./play.mjs").Result} Result */

const Z_95 = 1.96;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** @param {Pick<Result, "winners" | "side">} result */
function pointsOf({ winners, side }) {
  return winners.length === 0 ? 0.5 : Number(winners.includes(side));
}

/**
 * The first player's score, with a 95% Wilson interval. The two games of an opening are not
 * independent, so the spread is taken over openings.
 * @param {Pick<Result, "index" | "winners" | "side">[]} results
 */
export function estimate(results) {
  const score = sum(results.map(pointsOf)) / results.length;
  /** @type {Map<number, number>} */
  const surplus = new Map();
  for (const result of results) {
    const opening = result.index >> 1;
    surplus.set(opening, (surplus.get(opening) ?? 0) + pointsOf(result) - score);
  }
  const variance = sum([...surplus.values()].map((value) => value ** 2)) / results.length ** 2;
  // The number of won-or-lost games that would tell as much.
  const n = variance > 1e-12 ? (score * (1 - score)) / variance : results.length;
  const pull = Z_95 ** 2 / n;
  const centre = (score + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt((score * (1 - score) + pull / 4) / n)) / (1 + pull);
  return { score, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** @param {number} score */
export function elo(score) {
  if (score < 1e-9 || score > 1 - 1e-9) return score < 0.5 ? "-∞" : "+∞";
  const difference = Math.round(400 * Math.log10(score / (1 - score)));
  return difference > 0 ? `+${difference}` : String(difference);
}

/**
 * The first player's results so far, on one line.
 * @param {Result[]} results
 */
export function standing(results) {
  const [won, drawn, lost] = [1, 0.5, 0].map(
    (points) => results.filter((result) => pointsOf(result) === points).length,
  );
  const { score, low, high } = estimate(results);
  const [shown, from, to] = [score, low, high].map((value) => `${(100 * value).toFixed(1)}%`);
  return `+${won} =${drawn} -${lost}, score ${shown} (${from} to ${to}), Elo ${elo(score)} (${elo(low)} to ${elo(high)})`;
}

/**
 * How games went in which one player had every seat, on one line.
 * @param {Result[]} results
 */
export function lengths(results) {
  const ended = results.filter(({ reason }) => reason !== "unfinished").length;
  const moves = results.flatMap(({ winnerMoves }) => winnerMoves ?? []);
  const spread = `median ${median(moves)}, ${Math.min(...moves)} to ${Math.max(...moves)}`;
  return `${ended} of ${results.length} games ended${moves.length > 0 ? `; the winner's moves: ${spread}` : ""}`;
}

/**
 * What shows whether a match was fair: the endings, the time really taken, and any forfeits.
 * @param {Result[]} results
 * @param {string[]} names
 */
export function details(results, names) {
  const reasons = results.map(({ reason }) => reason);
  const endings = [...new Set(reasons)]
    .sort()
    .map((reason) => `${reason} ${reasons.filter((other) => other === reason).length}`);
  const times = names.map((name, seat) => {
    const clocks = results.flatMap(({ clocks }) => clocks[seat] ?? []);
    const mean = sum(clocks.map(({ ms }) => ms)) / sum(clocks.map(({ moves }) => moves));
    return `${name} ${mean.toFixed(0)} ms`;
  });
  return [
    `Endings: ${endings.join(", ")}`,
    `Mean time a move: ${times.join("; ")}`,
    ...results.flatMap(({ index, refused }) =>
      refused ? `Game ${index + 1} was forfeited by ${refused}` : [],
    ),
  ];
}
