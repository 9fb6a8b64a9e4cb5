// Writes tests/data/won-endings.json: seeded endings that a search of the built library
// proves won, but not at once.

import { join } from "node:path";
import { root, write } from "../build/system.mjs";
import { importLibrary } from "../peers/hansu.mjs";
import { picker } from "../peers/random.mjs";

const ENDINGS = 50;
const FEWEST_MOVES = 6;
const PROOF_NODES = 200_000;

const { Game, HansuError } = await importLibrary();

/** @param {import("../peers/hansu.mjs").VariantId} variant */
function squaresOf(variant) {
  const length = { international: 50, turkish: 64 }[/** @type {string} */ (variant)] ?? 32;
  return Array.from({ length }, (_, index) =>
    length === 64 ? `${"abcdefgh"[index % 8]}${(index >> 3) + 1}` : String(index + 1),
  );
}

/**
 * White to move, with three to seven pieces on the board and no capture due.
 * @param {import("../peers/hansu.mjs").VariantId} variant
 * @param {ReturnType<typeof picker>} pick
 */
function scatter(variant, pick) {
  const squares = squaresOf(variant);
  /** @type {(count: number, ranks: string[]) => string} */
  const side = (count, ranks) =>
    Array.from({ length: count }, () => pick(ranks) + pick(squares)).join();
  const fen = `W:W${side(pick([2, 3, 3, 4, 4]), ["", "K"])}:B${side(pick([1, 2, 2, 3]), ["", "", "K"])}`;
  try {
    const game = new Game(variant, { fen });
    return game.legalMoves()[0]?.captures.length === 0 ? game : undefined;
  } catch (error) {
    if (error instanceof HansuError) return undefined;
    throw error;
  }
}

const rows = [];
for (const variant of /** @type {const} */ (["international", "brazilian", "russian", "turkish"])) {
  const pick = picker(variant);
  for (let found = 0; found < ENDINGS; ) {
    const game = scatter(variant, pick);
    if (!game || (await game.suggest({ nodes: 3000 })).score < 150) continue;
    const { mate } = await game.suggest({ nodes: PROOF_NODES });
    if (mate === null || mate < FEWEST_MOVES) continue;
    rows.push(JSON.stringify({ variant, fen: game.fen, mate }));
    found++;
  }
}
write(join(root, "tests/data/won-endings.json"), `[\n${rows.join(",\n")}\n]\n`);
