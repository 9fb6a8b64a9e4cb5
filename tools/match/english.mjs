import { fileURLToPath } from "node:url";
import { Child } from "../peers/child.mjs";
import { npmPeer, pythonPeer } from "../peers/install.mjs";
import { draughtsMove } from "./player.mjs";

/** @typedef {import("../peers/hansu.mjs").Game} Game */
/** @typedef {import("./player.mjs").Player} Player */
/** @typedef {import("./player.mjs").Spec} Spec */

/**
 * PyPI's samuel, with its four-piece tables and no book. It takes a position, not a history.
 * @param {Spec} spec
 * @returns {Promise<Player>}
 */
export async function samuelPlayer({ time }) {
  const script = fileURLToPath(new URL("../peers/samuel_player.py", import.meta.url));
  const child = new Child(["python3", script], { env: pythonPeer("samuel") });
  await child.until(/^ready/);
  return {
    async move(game) {
      const before = listedFen(game);
      child.send(`${time} ${before}`);
      const after = (await child.until(/^fen /)).at(-1) ?? "";
      const [own, other] = game.turn === "white" ? ["W", "B"] : ["B", "W"];
      const [from = ""] = vacated(before, after, own);
      const [to = ""] = vacated(after, before, own);
      if (from) return draughtsMove(game, { from, to, captures: vacated(before, after, other) });
      return game.legalMoves().find((move) => move.from === move.to)?.id ?? after;
    },
    close: () => child.close(),
  };
}

/**
 * A FEN with no ranges, which samuel does not read.
 * @param {Game} game
 */
function listedFen({ pieces, turn }) {
  const [white, black] = ["white", "black"].map((side) =>
    pieces
      .filter((piece) => piece.side === side)
      .map(({ kinds, square }) => (kinds.includes("king") ? `K${square}` : square)),
  );
  return `${turn === "white" ? "W" : "B"}:W${white}:B${black}`;
}

/**
 * The squares that a colour holds in the first FEN and not in the second.
 * @param {string} first
 * @param {string} second
 * @param {string} colour
 */
function vacated(first, second, colour) {
  /** @type {(fen: string) => string[]} */
  const squares = (fen) => new RegExp(`:${colour}[K\\d,]*`).exec(fen)?.[0].match(/\d+/g) ?? [];
  return squares(first).filter((square) => !squares(second).includes(square));
}

/**
 * npm's rapid-draughts, at a fixed depth. Its squares are ours less one.
 * @param {Spec} spec
 * @returns {Player}
 */
export function rapidPlayer({ depth }) {
  const rapid = npmPeer("rapid-draughts")("rapid-draughts/english");
  const computer = rapid.EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth });
  const empty = { board: { light: 0, dark: 0, king: 0 } };
  const { adapter } = rapid.EnglishDraughts.setup(empty, { moves: [], boards: [] });
  /** @param {readonly { square: string }[]} pieces */
  const bits = (pieces) => {
    const captures = pieces.map(({ square }) => Number(square) - 1);
    return adapter.toEngineMove({ origin: 0, destination: 0, captures }).captures;
  };
  /** @param {number} square */
  const ours = (square) => String(square + 1);

  return {
    async move(game) {
      const { pieces } = game;
      const board = {
        light: bits(pieces.filter(({ side }) => side === "white")),
        dark: bits(pieces.filter(({ side }) => side === "black")),
        king: bits(pieces.filter(({ kinds }) => kinds.includes("king"))),
      };
      const position = { board, player: game.turn === "white" ? "light" : "dark" };
      const move = await computer(rapid.EnglishDraughts.setup(position, { moves: [], boards: [] }));
      const { origin, destination, captures } = move;
      return draughtsMove(game, {
        from: ours(origin),
        to: ours(destination),
        captures: captures.map(ours),
      });
    },
  };
}
