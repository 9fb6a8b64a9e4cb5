/** `hansu hub`: draughts in version 2 of Scan's Hub protocol. */

import { type Game, type Line, type SuggestOptions, type Variant, variants } from "hansu";
import { version } from "../../../package.json";
import { type Command, CommandError } from "../command.ts";
import { message } from "../messages.ts";
import {
  causeOf,
  choice,
  clamped,
  converse,
  flag,
  type Handlers,
  number,
  refusedMove,
  whole,
} from "../protocols/dialogue.ts";
import { HubNotation } from "../protocols/hub-notation.ts";
import { playable, type Reporter, type Search, Thinker } from "../protocols/thinker.ts";

type Arguments = Map<string, string>;

/** Other names for our ids: Scan's and pydraughts' for International, and the latter's for English. */
const ALIASES: Record<string, string> = {
  normal: "international",
  standard: "international",
  american: "english",
};
const DRAUGHTS = variants.filter(({ family }) => family === "draughts");
const VARIANT_NAMES = [...Object.keys(ALIASES), ...DRAUGHTS.map(({ id }) => id)];
const MOST_LINES = 100;

/** Scan's scores, in men: a win less a hundredth for each ply, and one that only a table knows of. */
const WIN = 100;
const TABLE_WIN = 89;

export const hub: Command = {
  usage: "",
  about: message("cli-hub-about"),
  options: [],
  words: [0, 0],
  run() {
    const engine = new HubEngine();
    return converse(engine.handlers, engine.thinker, complain);
  },
};

function complain(error: unknown): void {
  // A value can hold neither of these, as its readers split it.
  console.log(`error message="${causeOf(error).replaceAll('"', "'").replaceAll("=", " ")}"`);
}

/** `name=value`, `name="some value"`, or a name alone. Unknown ones are ignored, as Hub asks. */
function readArguments(text: string): Arguments {
  const pairs = text.matchAll(/([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|(\S*)))?/g);
  return new Map([...pairs].map(([, name = "", quoted, bare]) => [name, quoted ?? bare ?? ""]));
}

function notationOf(name: string): HubNotation {
  return new HubNotation(DRAUGHTS.find(({ id }) => id === (ALIASES[name] ?? name)) as Variant);
}

class HubEngine {
  readonly thinker = new Thinker();
  #notation = notationOf("normal");
  readonly #options = { book: true, level: 10, lines: 1 };
  /** There is none after a position was refused, so that an earlier one is not searched instead. */
  #game: Game | undefined = this.#notation.newGame();
  #limits: SuggestOptions = {};
  /** Several `level` commands in a row add up. The first after a search starts afresh. */
  #hasUsedLimits = false;

  readonly handlers: Handlers = {
    hub: () => this.#introduce(),
    "set-param": (rest) => this.#setParameter(readArguments(rest)),
    init: async () => {
      await this.thinker.prepare(this.#notation.newGame());
      console.log("ready");
    },
    "new-game": () => {
      this.thinker.newGame();
      return this.thinker.prepare(this.#notation.newGame());
    },
    pos: (rest) => this.#setPosition(readArguments(rest)),
    level: (rest) => this.#setLimits(readArguments(rest)),
    go: (rest) => this.#go(readArguments(rest)),
    stop: () => this.thinker.stop(),
    "ponder-hit": () => this.thinker.ponderHit(),
    ping: () => console.log("pong"),
  };

  #introduce(): void {
    console.log(`id name=Hansu version=${version}`);
    console.log(`param name=variant value=normal type=enum values="${VARIANT_NAMES.join(" ")}"`);
    console.log("param name=book value=true type=bool");
    console.log("param name=level value=10 type=int min=1 max=10");
    console.log(`param name=lines value=1 type=int min=1 max=${MOST_LINES}`);
    console.log("wait");
  }

  #setParameter(given: Arguments): void {
    const name = choice(given.get("name") ?? "", ["variant", "book", "level", "lines"]);
    const value = given.get("value") ?? "";
    if (name === "variant") {
      this.#notation = notationOf(choice(value, VARIANT_NAMES));
      this.#game = this.#notation.newGame();
      this.thinker.newGame();
    } else if (name === "book") {
      this.#options.book = flag(value);
    } else {
      this.#options[name] = whole(name, value, 1, name === "level" ? 10 : MOST_LINES);
    }
  }

  #setPosition(given: Arguments): void {
    this.#game = undefined;
    if (!["pos", "start", "moves"].some((name) => given.has(name))) {
      const form = "pos pos=POSITION [moves=MOVES]";
      throw new CommandError(message("cli-expected-form", { form }));
    }
    let game = playable(this.#notation.newGame(given.get("pos")));
    for (const [index, move] of (given.get("moves")?.match(/\S+/g) ?? []).entries()) {
      try {
        game.play(this.#notation.read(game, move));
      } catch (error) {
        throw refusedMove(move, index, error);
      }
      game = playable(game);
    }
    this.#game = game;
  }

  #setLimits(given: Arguments): void {
    const read = (name: string) => (given.has(name) ? number(name, given.get(name)) : undefined);
    const names = ["depth", "nodes", "move-time", "time", "moves", "inc"];
    const [depth, nodes, moveTime, time, moves, increment = 0] = names.map(read);
    const limits = this.#hasUsedLimits ? {} : this.#limits;
    if (depth !== undefined) limits.depth = clamped(depth, 1, 1000);
    if (nodes !== undefined) limits.nodes = clamped(nodes, 1);
    if (moveTime !== undefined) limits.timeMs = clamped(1000 * moveTime);
    if (given.has("infinite")) limits.timeMs = Infinity;
    if (time !== undefined) {
      limits.clock = {
        // Hub adds the increment before the move.
        remainingMs: clamped(1000 * (time + increment)),
        incrementMs: clamped(1000 * increment),
        movesToGo: moves ? clamped(moves, 1) : undefined,
      };
    }
    this.#limits = limits;
    this.#hasUsedLimits = false;
  }

  #go(given: Arguments): void {
    const limits = this.#limits;
    this.#hasUsedLimits = true;
    const isEndless = limits.timeMs === Infinity;
    const mode = given.has("ponder") ? "ponder" : isEndless ? "analyze" : "think";
    const options = { ...this.#options, book: this.#options.book && !given.has("analyze") };
    const search: Search | undefined = this.#game && { game: this.#game, options, limits, mode };
    if (!search) complain(new CommandError(message("cli-no-position")));
    else if (search.game.outcome) complain(new CommandError(message("cli-no-legal-move")));
    this.thinker.start(search, reporterFor(this.#notation));
  }
}

function reporterFor(notation: HubNotation): Reporter {
  return {
    progress({ lines, depth, nodes, timeMs }) {
      const millions = (nodes / Math.max(1, timeMs) / 1000).toFixed(1);
      const work = `nodes=${nodes} time=${(timeMs / 1000).toFixed(3)} nps=${millions}`;
      // The best line comes last, because a program that knows of only one keeps the last.
      for (const [index, line] of [...lines.entries()].reverse()) {
        const rank = lines.length > 1 ? ` line=${index + 1}` : "";
        const moves = line.line.map((move) => notation.write(move)).join(" ");
        const score = scoreInMen(line).toFixed(2);
        console.log(`info depth=${depth}${rank} score=${score} ${work} pv="${moves}"`);
      }
    },
    done(found) {
      const [move, reply] = found?.line.slice(0, 2).map((each) => notation.write(each)) ?? [];
      console.log(`done${move ? ` move=${move}` : ""}${reply ? ` ponder=${reply}` : ""}`);
    },
    error: complain,
  };
}

function scoreInMen({ score, mate, proven }: Line): number {
  if (mate !== null) return mate > 0 ? WIN - (2 * mate - 1) / 100 : -WIN - (2 * mate) / 100;
  return proven ? Math.sign(score) * TABLE_WIN : score / 100;
}
