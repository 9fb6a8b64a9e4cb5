import { picker, playRandomly } from "../peers/random.mjs";

/** @typedef {import("../peers/hansu.mjs").Game} Game */

const SETUPS = /** @type {const} */ (["inner", "outer", "left", "right"]);
const JUDGE = { nodes: 20_000, seed: 1 };
const FAIR_MARGIN = 50;

/** Draws in a row that may fail before the openings are made longer, to have more to choose from. */
const PATIENCE = 1500;

/**
 * Different start positions, the same ones for the same seed. English draws from the ballot. The
 * other games open with random moves, and a short search drops those that lose something.
 * @param {import("../peers/hansu.mjs").Library} library
 * @param {{ variant: import("../peers/hansu.mjs").VariantId, rules: object, seed: number }} match
 * @param {number} count
 * @returns {Promise<Game[]>}
 */
export async function openings({ Game, variants }, { variant, rules, seed }, count) {
  const pick = picker(`openings ${seed}`);
  const family = variants.find(({ id }) => id === variant)?.family;
  const start = new Game(variant, { rules });
  const even = family === "chinese-checkers" ? undefined : (await start.suggest(JUDGE)).score;
  const ballot = variant === "english";

  /** @type {Map<string, Game>} */
  const found = new Map();
  const seen = new Set();
  let plies = ballot ? 0 : Math.max(4, start.rules.players ?? 0);
  for (let draw = 0, failures = 0; found.size < count; draw++) {
    const options = {
      rules,
      ...(ballot && {
        ballot: /** @type {const} */ ("tournament"),
        seed: (seed * 1e6 + draw) % 2 ** 32,
      }),
      ...(family === "janggi" && { setup: { cho: pick(SETUPS), han: pick(SETUPS) } }),
    };
    const game = playRandomly(new Game(variant, options), plies, pick);
    const fresh = !game.outcome && !seen.has(game.fen);
    seen.add(game.fen);
    const judged = fresh && even !== undefined && plies > 0;
    if (fresh && !(judged && Math.abs((await game.suggest(JUDGE)).score - even) > FAIR_MARGIN)) {
      found.set(game.fen, game);
      failures = 0;
    } else if (++failures === PATIENCE) {
      plies += 2;
      failures = 0;
    }
  }
  return [...found.values()];
}
