import { BuildError } from "../build/system.mjs";
import { draughtsMove } from "./player.mjs";

/** @typedef {import("./player.mjs").Spec} Spec */

const START = `${"b".repeat(20)}${"e".repeat(10)}${"w".repeat(20)}`;
const SETTINGS = { book: "false", threads: "1", "bb-size": "0" };

/** The protocol of Scan 2. */
const FIRST = {
  /** @type {(name: string, value: string) => string} */
  set: (name, value) => `set ${name} ${value}`,
  newGame: "new",
  /** @type {(moves: string[], spec: Spec) => string[]} */
  go: (moves, { time, depth }) => [
    `pos w${START}`,
    ...moves.map((move) => `move ${move}`),
    depth ? `depth ${depth}` : `time ${time}`,
    "go",
  ],
};

/** The protocol of Scan 3 and later engines. */
const SECOND = {
  /** @type {(name: string, value: string) => string} */
  set: (name, value) => `set-param name=${name} value=${value}`,
  newGame: "new-game",
  /** @type {(moves: string[], spec: Spec) => string[]} */
  go: (moves, { time = 0, nodes, depth }) => [
    `pos pos=W${START} moves="${moves.join(" ")}"`,
    `level ${depth ? `depth=${depth}` : nodes ? `nodes=${nodes}` : `move-time=${time / 1000}`}`,
    "go think",
  ],
};

/**
 * An International draughts engine that speaks either Hub protocol. It plays on one thread, with
 * no book and no endgame tables.
 * @param {import("../peers/child.mjs").Child} child
 * @param {Spec} spec
 * @returns {Promise<import("./player.mjs").Player>}
 */
export async function hubPlayer(child, spec) {
  child.send("hub");
  const greeting = await child.until(/^wait/);
  const protocol = greeting.some((line) => line.startsWith("id ")) ? SECOND : FIRST;
  if (protocol === FIRST && spec.nodes) {
    child.close();
    throw new BuildError(`${child.name} takes a time or a depth, not nodes`);
  }
  for (const [name, value] of Object.entries(SETTINGS)) {
    const offered = greeting.some((line) => line.startsWith(`param name=${name} `));
    if (offered || protocol === FIRST) child.send(protocol.set(name, value));
  }
  child.send("init");
  await child.until(/^ready/);

  return {
    newGame() {
      child.send(protocol.newGame, "ping");
      return child.until(/^pong/);
    },
    async move(game) {
      child.send(...protocol.go(game.history.map(hubMove), spec));
      const answer = (await child.until(/^(done|move|error)\b/)).at(-1) ?? "";
      if (answer.startsWith("error")) throw new BuildError(`${child.name}: ${answer}`);
      const text = /move[ =]"?([\dx-]+)/.exec(answer)?.[1];
      if (!text) return answer;
      const [from = "", to = "", ...captures] = text.split(/[x-]/);
      return draughtsMove(game, { from, to, captures });
    },
    close: () => child.close(),
  };
}

/** @param {import("../peers/hansu.mjs").Move} move */
function hubMove({ from, to, captures }) {
  return captures.length > 0 ? [from, to, ...captures].join("x") : `${from}-${to}`;
}
