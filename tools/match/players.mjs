import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { wholeNumber } from "../build/command-line.mjs";
import { BuildError } from "../build/system.mjs";
import { Child } from "../peers/child.mjs";
import { startFairy, uciPosition } from "../peers/fairy.mjs";
import { nativeFairy, pythonPeer, wasmFairy } from "../peers/install.mjs";
import { picker, randomMove } from "../peers/random.mjs";
import { loadCopy } from "./builds.mjs";
import { capturesPlayer } from "./captures.mjs";
import { rapidPlayer, samuelPlayer } from "./english.mjs";
import { greedyPlayer } from "./greedy.mjs";
import { hubPlayer } from "./hub.mjs";

/** @typedef {import("../peers/hansu.mjs").Game} Game */
/** @typedef {import("./player.mjs").Player} Player */
/** @typedef {import("./player.mjs").Spec} Spec */

const DEFAULT_TIME = 100;
const LIMITS = ["time", "nodes", "depth"];

/**
 * @type {Record<string, {
 *   about: string, variant?: string, options: string[], defaults?: Partial<Spec>,
 *   start: (spec: Spec, sample: Game) => Player | Promise<Player> }>}
 */
export const KINDS = {
  hansu: {
    about: "this build, or the one in dist=FOLDER",
    options: [...LIMITS, "level", "dist"],
    start: hansuPlayer,
  },
  "fairy-wasm": {
    about: "npm's fairy-stockfish-nnue.wasm, with no network file",
    variant: "janggi",
    options: LIMITS,
    start: (spec, sample) => fairyPlayer(wasmFairy(), spec, sample),
  },
  "fairy-native": {
    about: "Debian's fairy-stockfish",
    variant: "janggi",
    options: LIMITS,
    start: (spec, sample) => fairyPlayer(nativeFairy(), spec, sample),
  },
  samuel: { about: "PyPI's samuel", variant: "english", options: ["time"], start: samuelPlayer },
  "rapid-draughts": {
    about: "npm's rapid-draughts, untimed, at depth 9 by default",
    variant: "english",
    options: ["depth"],
    defaults: { depth: 9 },
    start: rapidPlayer,
  },
  dame: {
    about: "PyPI's dame-rs",
    variant: "international",
    options: LIMITS,
    start: (spec) =>
      hubPlayer(new Child(["python3", "-m", "dame", "hub"], { env: pythonPeer("dame-rs") }), spec),
  },
  hub: {
    about: "the Hub engine at path=PROGRAM, such as Scan, run in its own folder",
    variant: "international",
    options: [...LIMITS, "path"],
    start({ path, ...spec }) {
      if (!path || !existsSync(path))
        throw new BuildError("hub needs path=PROGRAM, which must exist");
      return hubPlayer(new Child([path, "hub"], { cwd: dirname(path) }), spec);
    },
  },
  greedy: {
    about: "takes the move that gains the most ground; two players only",
    variant: "chinese-checkers",
    options: [],
    start: greedyPlayer,
  },
  captures: {
    about: "looks only at captures, two plies ahead; two players only",
    variant: "checkers-3d",
    options: [],
    start: capturesPlayer,
  },
  random: {
    about: "any legal move",
    options: [],
    start: () => ({ move: async (game, seed) => randomMove(game, picker(seed)).id }),
  },
};

/**
 * Reads `kind,name=value,…`. A player with no limit of its own takes the match's.
 * @param {string} text
 * @param {string} variant
 * @param {{ time?: number, nodes?: number, depth?: number }} shared
 * @returns {Spec}
 */
export function readSpec(text, variant, shared) {
  const [name = "", ...pairs] = text.split(",");
  const kind = kindOf(name);
  if (kind.variant && kind.variant !== variant)
    throw new BuildError(`${name} plays only ${kind.variant}`);

  /** @type {Spec} */
  const spec = { kind: name, ...kind.defaults };
  for (const pair of pairs) {
    const [key = "", value = ""] = pair.split(/=(.*)/);
    const isPath = key === "dist" || key === "path";
    if (!kind.options.includes(key)) throw new BuildError(`${name} has no option "${key}"`);
    Object.assign(spec, { [key]: isPath ? resolve(value) : wholeNumber(key, value) });
  }
  if (kind.options.length === 0 || LIMITS.some((limit) => limit in spec)) return spec;

  const limits = Object.keys(shared);
  const refused = limits.find((limit) => !kind.options.includes(limit));
  if (refused) throw new BuildError(`${name} cannot play by ${refused}: give it ${name},time=MS`);
  if (limits.length > 0) return { ...spec, ...shared };
  return spec.level ? spec : { ...spec, time: DEFAULT_TIME };
}

/** @param {string} name */
export function kindOf(name) {
  const kind = Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
  if (!kind)
    throw new BuildError(`there is no player "${name}": try ${Object.keys(KINDS).join(", ")}`);
  return kind;
}

/**
 * @param {Spec} spec
 * @param {Game} sample
 * @returns {Promise<Player>}
 */
async function hansuPlayer({ dist, time, nodes, depth, level }, sample) {
  const { Game } = await loadCopy(dist);
  const given = Object.entries({ timeMs: time, nodes, depth, level }).filter(([, value]) => value);
  // The worker and the weights load before any clock runs.
  await Game.fromJSON(sample.toJSON()).suggest({ nodes: 100_000, timeMs: 500 });
  return {
    async move(game, seed) {
      const { move } = await Game.fromJSON(game.toJSON()).suggest({
        ...Object.fromEntries(given),
        seed,
      });
      return move.id;
    },
  };
}

/**
 * @param {string[]} command
 * @param {Spec} spec
 * @param {Game} sample
 * @returns {Promise<Player>}
 */
async function fairyPlayer(command, { time, nodes, depth }, sample) {
  const child = await startFairy(command, sample.rules.preset);
  const limits = Object.entries({ movetime: time, nodes, depth }).filter(([, value]) => value);
  return {
    newGame() {
      child.send("ucinewgame", "isready");
      return child.until(/^readyok/);
    },
    async move(game) {
      child.send(uciPosition(game), `go ${limits.flat().join(" ")}`);
      return (await child.until(/^bestmove/)).at(-1)?.split(" ")[1] ?? "";
    },
    close: () => child.close(),
  };
}
