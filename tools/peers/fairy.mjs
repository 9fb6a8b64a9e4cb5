import { BuildError } from "../build/system.mjs";
import { Child } from "./child.mjs";

/** @type {Record<string, string>} */
const VARIANTS = {
  modern: "janggimodern",
  tournament: "janggi",
  traditional: "janggitraditional",
  casual: "janggicasual",
};

/**
 * Starts Fairy-Stockfish on one thread, ready for Janggi.
 * @param {string[]} command
 * @param {string} [preset]
 */
export async function startFairy(command, preset = "modern") {
  const child = new Child(command);
  child.send("uci");
  // Given a variant that it does not know, it would go on playing chess.
  const offered = (await child.until(/^uciok/)).join(" ").split(" ");
  if (!offered.includes(VARIANTS[preset] ?? preset)) {
    child.close();
    throw new BuildError(`This Fairy-Stockfish does not play the ${preset} rules`);
  }
  child.send(`setoption name UCI_Variant value ${VARIANTS[preset]}`, "isready");
  await child.until(/^readyok/);
  return child;
}

/**
 * The command that sets up a game's position, with its history.
 * @param {import("./hansu.mjs").Game} game
 */
export function uciPosition(game) {
  const { fen, moves } = game.toJSON();
  return `position fen ${fen} moves ${moves.join(" ")}`;
}
