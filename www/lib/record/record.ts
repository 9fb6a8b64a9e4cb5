import { Game } from "../game.ts";
import { langOf } from "../languages.ts";
import { type Ending, type Origin, State } from "../state.ts";
import type { GameOptions, Lang, RuleOptions, VariantId } from "../types.ts";
import { RecordNode } from "./node.ts";

/** The tags that would contradict a new result. */
const RESULT_TAGS = ["Result", "대국결과"];

const NO_LISTENERS = Object.freeze([]);

/** A game with its tags, variations and comments. */
export class GameRecord {
  /** In the order of the file. */
  tags: Record<string, string> = {};
  /** @internal */
  readonly origin: Origin;
  /** @internal */
  readonly lang: Lang;
  /** @internal */
  score = "*";
  /** @internal A declared ending, which holds while the main line stops at its node. */
  declared: { node: RecordNode; ending: Ending } | undefined;
  /** @internal The game after the last `add`, so that adding a long line does not replay it. */
  cursor: { node: RecordNode; game: Game } | undefined;
  /** @internal Called after a move is added, promoted or removed. */
  listeners: readonly (() => void)[] = NO_LISTENERS;
  /** The tree, or what grows it: most games of a large file are never looked at. */
  private tree: RecordNode | ((root: RecordNode) => void);

  /** An empty record. It takes the options of `Game`, and throws what that throws. */
  constructor(variant: VariantId, options?: GameOptions);
  /** @internal */
  constructor(origin: Origin, options: { lang: Lang }, grow: (root: RecordNode) => void);
  constructor(
    variant: VariantId | Origin,
    options?: GameOptions,
    grow?: (root: RecordNode) => void,
  ) {
    if (typeof variant === "object" && typeof grow === "function") {
      [this.origin, this.lang, this.tree] = [variant, langOf(options), grow];
      return;
    }
    const game = new Game(variant as VariantId, options);
    [this.origin, this.lang, this.tree] = [game.state.origin, game.lang, mainLineOf(game)];
  }

  get variant(): VariantId {
    return this.origin.variant;
  }

  /** Every rule option, filled in. */
  get rules(): Readonly<RuleOptions> {
    return this.origin.rules;
  }

  /** The start position. */
  get fen(): string {
    return this.origin.fen;
  }

  /**
   * `"1-0"`, `"0-1"`, `"1/2-1/2"`, `"0-0"` or `"*"`, with the side that opens the variant first.
   * International draughts has `"2-0"`, `"0-2"` and `"1-1"`, and Chinese Checkers the winners:
   * `"A"`, `"A+D"`. Setting it removes the tags that gave the old result.
   */
  get result(): string {
    return this.score;
  }

  set result(result: string) {
    if (result === this.score) return;
    this.score = result;
    this.declared = undefined;
    for (const name of RESULT_TAGS) delete this.tags[name];
  }

  /** The start. Its comment is the one before the first move. */
  get root(): RecordNode {
    if (typeof this.tree !== "function") return this.tree;
    const [grow, root] = [this.tree, RecordNode.root(this)];
    this.tree = root;
    grow(root);
    return root;
  }

  /** A new game at the end of the main line, with the ending that its players declared. */
  game(): Game {
    let last = this.root;
    while (last.children[0]) last = last.children[0];
    const { moves } = last.game().state;
    const ending = this.declared?.node === last ? this.declared.ending : undefined;
    return new Game(new State(this.origin, moves, ending), { lang: this.lang });
  }
}

function mainLineOf(game: Game): (root: RecordNode) => void {
  const { history, state } = game;
  const { ending } = state;
  return (root) => {
    const node = history.reduce((parent, move) => parent.append(move), root);
    root.record.declared = ending && { node, ending };
  };
}

export function recordOf(game: Game): GameRecord {
  const record = new GameRecord(game.state.origin, { lang: game.lang }, mainLineOf(game));
  record.score = resultOf(game);
  // Growing the tree later would bring back an ending that a new result has lifted.
  if (game.state.ending) record.root;
  return record;
}

export function resultOf({ outcome, variant, sides }: Game): string {
  if (!outcome) return "*";
  const [win, loss, draw] =
    variant === "international" ? ["2-0", "0-2", "1-1"] : ["1-0", "0-1", "1/2-1/2"];
  if (!outcome.winner) return draw;
  if (variant === "chinese-checkers") return outcome.winners.join("+");
  return outcome.winner === sides[0] ? win : loss;
}
