/** `hansu uci`: Janggi and Eopgi in the Universal Chess Interface, as Fairy-Stockfish speaks it. */

import {
  Game,
  type JanggiPreset,
  type Suggestion,
  type SuggestOptions,
  type VariantId,
  variants,
} from "hansu";
import { version } from "../../../package.json";
import { type Command, CommandError } from "../command.ts";
import { lang, message } from "../messages.ts";
import {
  causeOf,
  choice,
  clamped,
  converse,
  flag,
  type Handlers,
  number,
  refusedMove,
  unknown,
  whole,
} from "../protocols/dialogue.ts";
import { playable, type Reporter, type Search, Thinker } from "../protocols/thinker.ts";

/** Fairy-Stockfish has a variant for each rule book. Those that it lacks go by their ids. */
const VARIANTS = new Map<string, [VariantId, JanggiPreset]>([
  ...variants
    .filter(({ family }) => family === "janggi")
    .map(({ id }): [string, [VariantId, JanggiPreset]] => [id, [id, "modern"]]),
  ["janggi", ["janggi", "tournament"]],
  ["janggimodern", ["janggi", "modern"]],
  ["janggitraditional", ["janggi", "traditional"]],
  ["janggicasual", ["janggi", "casual"]],
]);

/** Each option that is a number: its default, and its least and greatest values. */
const SPINS = {
  MultiPV: [1, 1, 500],
  "Skill Level": [10, 1, 10],
  "Move Overhead": [10, 0, 5000],
} as const;
const CHECKS = { OwnBook: true, Ponder: false };
const DEFAULT_VARIANT = "janggimodern";

const GO_NUMBERS = "wtime btime winc binc movestogo byoyomi movetime depth nodes mate".split(" ");
const GO_WORDS = [...GO_NUMBERS, "infinite", "ponder", "searchmoves"];

export const uci: Command = {
  usage: "",
  about: message("cli-uci-about"),
  options: [],
  words: [0, 0],
  run() {
    const engine = new UciEngine();
    return converse(engine.handlers, engine.thinker, REPORTER.error);
  },
};

const REPORTER: Reporter = {
  progress({ lines, depth, nodes, timeMs }: Suggestion) {
    const nps = Math.round((1000 * nodes) / Math.max(1, timeMs));
    lines.forEach(({ line, score, mate }, index) => {
      const value = mate === null ? `cp ${score}` : `mate ${mate}`;
      const work = `nodes ${nodes} nps ${nps} time ${timeMs}`;
      const moves = line.map(({ id }) => id).join(" ");
      console.log(`info depth ${depth} multipv ${index + 1} score ${value} ${work} pv ${moves}`);
    });
  },
  done(found) {
    const [move, reply] = found?.line ?? [];
    console.log(`bestmove ${move?.id ?? "(none)"}${reply ? ` ponder ${reply.id}` : ""}`);
  },
  error: (error) => console.log(`info string error: ${causeOf(error)}`),
};

class UciEngine {
  readonly thinker = new Thinker();
  #variant = DEFAULT_VARIANT;
  readonly #spins = new Map<string, number>();
  readonly #checks: Record<string, boolean> = { ...CHECKS };
  /** There is none after a position was refused, so that an earlier one is not searched instead. */
  #game: Game | undefined = this.#newGame();

  readonly handlers: Handlers = {
    uci: () => this.#introduce(),
    setoption: (rest) => this.#setOption(rest),
    isready: async () => {
      await this.thinker.prepare(this.#newGame());
      console.log("readyok");
    },
    ucinewgame: () => this.#restart(),
    position: (rest) => this.#setPosition(rest),
    go: (rest) => this.#go(rest),
    stop: () => this.thinker.stop(),
    ponderhit: () => this.thinker.ponderHit(),
    d: () => console.log(`${this.#position()}\nFen: ${this.#position().fen}`),
    debug: () => {},
  };

  #introduce(): void {
    console.log(`id name Hansu ${version}\nid author the Hansu authors`);
    const names = [...VARIANTS.keys()].map((name) => `var ${name}`).join(" ");
    console.log(`option name UCI_Variant type combo default ${DEFAULT_VARIANT} ${names}`);
    for (const [name, [usual, min, max]] of Object.entries(SPINS)) {
      console.log(`option name ${name} type spin default ${usual} min ${min} max ${max}`);
    }
    for (const [name, usual] of Object.entries(CHECKS)) {
      console.log(`option name ${name} type check default ${usual}`);
    }
    console.log("uciok");
  }

  #setOption(text: string): void {
    const [, given, value = ""] = /^name\s+(.+?)(?:\s+value\s*(.*))?$/.exec(text) ?? [];
    if (given === undefined) throw expected("setoption name NAME value VALUE");
    const name = choice(given, ["UCI_Variant", ...Object.keys(SPINS), ...Object.keys(CHECKS)]);
    if (name === "UCI_Variant") {
      this.#variant = choice(value, [...VARIANTS.keys()]);
      this.#restart();
    } else if (name in CHECKS) {
      this.#checks[name] = flag(value);
    } else {
      const [, min, max] = SPINS[name as keyof typeof SPINS];
      this.#spins.set(name, whole(name, value, min, max));
    }
  }

  #spin(name: keyof typeof SPINS): number {
    return this.#spins.get(name) ?? SPINS[name][0];
  }

  #restart(): void {
    this.#game = this.#newGame();
    this.thinker.newGame();
  }

  #newGame(fen?: string): Game {
    const [variant, preset] = VARIANTS.get(this.#variant) as [VariantId, JanggiPreset];
    return new Game(variant, { fen, rules: { preset }, lang });
  }

  #setPosition(text: string): void {
    this.#game = undefined;
    const parts = /^(?:startpos|fen\s+(.+?))(?:\s+moves\b(.*))?$/.exec(text);
    if (!parts) throw expected("position startpos|fen FEN [moves MOVE...]");
    let game = playable(this.#newGame(parts[1]));
    for (const [index, move] of (parts[2]?.match(/\S+/g) ?? []).entries()) {
      try {
        game.play(move === "0000" ? "pass" : move);
      } catch (error) {
        throw refusedMove(move, index, error);
      }
      game = playable(game);
    }
    this.#game = game;
  }

  #position(): Game {
    if (this.#game) return this.#game;
    throw new CommandError(message("cli-no-position"));
  }

  /** The other program waits for `bestmove`, so it gets one after an error too. */
  #go(text: string): void {
    let search: Search | undefined;
    try {
      search = this.#readGo(text.match(/\S+/g) ?? []);
    } catch (error) {
      REPORTER.error(error);
    }
    this.thinker.start(search, REPORTER);
  }

  #readGo(words: string[]): Search {
    const game = this.#position();
    const given: Partial<Record<string, number>> = {};
    const moves: string[] = [];
    const listStart = words.indexOf("searchmoves");
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as string;
      if (GO_NUMBERS.includes(word)) given[word] = number(word, words[++index]);
      else if (GO_WORDS.includes(word)) continue;
      else if (listStart >= 0 && index > listStart) moves.push(word);
      else throw unknown(word, GO_WORDS);
    }
    const options = {
      lines: this.#spin("MultiPV"),
      level: this.#spin("Skill Level"),
      // Whoever asks for several lines is analysing.
      book: this.#checks.OwnBook && this.#spin("MultiPV") === 1,
      moves: moves.length > 0 ? moves : undefined,
    };
    const limits = this.#limits(given, game.turn === game.sides[0] ? "w" : "b");
    const isEndless = words.includes("infinite") || Object.keys(limits).length === 0;
    const mode = words.includes("ponder") ? "ponder" : isEndless ? "analyze" : "think";
    if (mode === "analyze") delete limits.clock;
    return { game, options, limits, mode };
  }

  #limits(given: Partial<Record<string, number>>, side: "w" | "b"): SuggestOptions {
    const { movetime, nodes, depth, mate, movestogo, byoyomi } = given;
    const time = given[`${side}time`];
    const overhead = this.#spin("Move Overhead");
    const limits: SuggestOptions = {};
    if (movetime !== undefined) limits.timeMs = clamped(movetime);
    if (nodes !== undefined) limits.nodes = clamped(nodes, 1);
    // The search looks less deep at unlikely moves, so a mate needs more depth than its length.
    const plies = depth ?? (mate === undefined ? undefined : 6 * mate);
    if (plies !== undefined) limits.depth = clamped(plies, 1, 1000);
    if (time !== undefined || byoyomi !== undefined) {
      limits.clock = {
        remainingMs: clamped((time ?? 0) - overhead),
        incrementMs: clamped(given[`${side}inc`] ?? 0),
        byoyomiMs: clamped((byoyomi ?? 0) - overhead),
        movesToGo: movestogo ? clamped(movestogo, 1) : undefined,
      };
    }
    return limits;
  }
}

function expected(form: string): CommandError {
  return new CommandError(message("cli-expected-form", { form }));
}
