/** `Game` and `GameRecord`. Each makes the other, so apart they would import each other. */

import type { Ending, Origin } from "../generated/types.ts";
import { boardText } from "./board-text.ts";
import { capturedPieces } from "./captured.ts";
import { failure, HansuError, toHansuError, withErrorsIn } from "./error.ts";
import { frozen } from "./frozen.ts";
import { checkedLangOf, langOf, requireLanguage } from "./languages.ts";
import { format, message } from "./messages.ts";
import { moveText, sideOf } from "./move-input.ts";
import { isPlainObject, plainCopy, textArgument, truncated } from "./plain-data.ts";
import { RecordNode } from "./record-node.ts";
import { readSavedGame } from "./saved-game.ts";
import { State } from "./state.ts";
import { review, suggest } from "./suggest.ts";
import type {
  GameData,
  GameOptions,
  Lang,
  LanguageTag,
  Move,
  MoveInput,
  MoveReview,
  Outcome,
  Piece,
  PieceKind,
  ReviewOptions,
  Route,
  RuleOptions,
  Side,
  Square,
  Suggestion,
  SuggestOptions,
  Validation,
  VariantId,
} from "./types.ts";
import { core } from "./wasm.ts";

const MAX_PERFT_DEPTH = 64;

/** A game of any variant. It needs no start-up and no freeing. */
export class Game {
  // The fields are not `#private`, which would break a game inside a framework's Proxy.
  /** @internal */
  state: State;
  private language: Lang;
  private listeners: readonly { call: (game: Game) => void }[] = [];

  /** Throws `bad-option` or `bad-position`, with the cause. */
  constructor(variant: VariantId, options?: GameOptions);
  /** @internal */
  constructor(variant: State, options: { lang: Lang });
  constructor(variant: VariantId | State, options: GameOptions = {}) {
    const lang = checkedLangOf(options);
    this.language = lang;
    if (variant instanceof State) {
      this.state = variant;
      return;
    }
    const unseeded = isPlainObject(options) && options.ballot && options.seed === undefined;
    const plain = plainCopy(unseeded ? { ...options, seed: Math.random() } : options, lang);
    this.state = withErrorsIn(lang, () => State.create(textArgument(variant), plain));
  }

  /** Opens what `toJSON` gave, as an object or as its JSON text. Throws `bad-record`. */
  static fromJSON(data: GameData | string): Game {
    const { state, lang } = readSavedGame(data);
    return new Game(state, { lang });
  }

  get variant(): VariantId {
    return this.state.origin.variant;
  }

  /** Every rule option, filled in. */
  get rules(): Readonly<RuleOptions> {
    return this.state.origin.rules;
  }

  /** The sides that play, in the order of their turns. */
  get sides(): readonly Side[] {
    return this.state.origin.sides;
  }

  /** The language of messages: the nearest that there is to the tag that was given. */
  get lang(): Lang {
    return this.language;
  }

  set lang(tag: LanguageTag) {
    this.language = requireLanguage(tag, this.language);
  }

  get startFen(): string {
    return this.state.origin.fen;
  }

  get fen(): string {
    return core().fen(this.state.slot);
  }

  /** Equal for equal positions, whatever the counters and the way there. */
  get key(): string {
    return core().key(this.state.slot);
  }

  /** A whole number below 2 ** 52 that stands for `key`, and is far quicker. It may change between releases. */
  get hash(): number {
    return core().hash(this.state.slot);
  }

  /** Draughts: the last named position that the game has been in. Janggi: the sides' formations. */
  get opening(): { name: string } | null {
    const name = core().opening(this.state.slot);
    return name ? { name: format(this.language, name) } : null;
  }

  get turn(): Side {
    return this.sides[(this.state.status >> 2) & 7] as Side;
  }

  get inCheck(): boolean {
    return (this.state.status & 2) !== 0;
  }

  get pieces(): Piece[] {
    return this.state.pieces();
  }

  /** The pieces taken since the start, each with the side that lost it. */
  get captured(): { side: Side; kind: PieceKind }[] {
    return capturedPieces(this.state);
  }

  get history(): Move[] {
    return this.state.moves.slice();
  }

  /** Janggi and Eopgi: each side's points, with Han's extra ones. */
  get points(): { cho: number; han: number } | null {
    const [cho, han] = [0, 1].map((seat) => core().points(this.state.slot, seat));
    return cho === undefined || han === undefined ? null : { cho, han };
  }

  /** Eopgi 2: how many moves the side to move must still make before it may stack. Else 0. */
  get movesUntilStacking(): number {
    return (this.state.status >> 5) & 7;
  }

  /** Chinese Checkers: the sides that have filled their goals, in that order. Else empty. */
  get finished(): Side[] {
    return core().finished(this.state.slot);
  }

  get outcome(): Outcome | null {
    return this.state.isOver ? frozen(core().outcome(this.state.slot) as Outcome) : null;
  }

  /** The legal moves, or those from one square. There are none once the game is over. */
  legalMoves(from?: Square): Move[] {
    if (from === undefined) return this.state.legalMoves();
    const square = withErrorsIn(this.language, () =>
      core().square(this.state.slot, textArgument(from)),
    );
    return this.state.legalMoves().filter((move) => move.from === square);
  }

  /** Every way to travel a legal move, up to 1,000. A draughts capture may have several. */
  routes(move: MoveInput): Route[] {
    const text = moveText(move, this.language);
    return withErrorsIn(this.language, () => core().routes(this.state.slot, text));
  }

  /**
   * @internal Routes of a legal move, among them one through each landing that can follow `hops`.
   * That is far fewer than `routes` gives for a long capture.
   */
  routesAfter(move: Move, hops: readonly Square[]): Route[] {
    return core().routes(this.state.slot, move.id, hops.join(" "));
  }

  /** Says whether a move is legal, and what it would lead to or why not. Never throws. */
  validate(input: MoveInput): Validation {
    try {
      const move = this.advance(input);
      const { outcome } = this;
      this.state.undo();
      return { legal: true, move, outcome };
    } catch (error) {
      const { code, reason, message, candidates } = error as HansuError;
      return { legal: false, code, reason: reason ?? "unreadable", message, candidates };
    }
  }

  /** Plays a move, or throws and changes nothing. */
  play(input: MoveInput): Move {
    const move = this.advance(input);
    this.notify();
    return move;
  }

  private advance(input: MoveInput): Move {
    let text: string | undefined;
    try {
      const side = sideOf(input);
      text = moveText(input, this.language);
      const move = this.state.play(text);
      if (side === undefined || side === move.side) return move;
      this.state.undo();
      const cause = message("move-of-other-side");
      throw failure("illegal-move", this.language, cause, { reason: "not-your-piece" });
    } catch (thrown) {
      // Before there is a text, it can only be the caller's own object that threw.
      const own = text === undefined && !(thrown instanceof HansuError);
      throw own ? this.unreadable(thrown) : toHansuError(thrown, this.language);
    }
  }

  private unreadable(cause: unknown): HansuError {
    const details = { reason: "unreadable", cause } as const;
    return failure("bad-move", this.language, message("move-threw"), details);
  }

  /** Takes back the last move. After a resignation, agreement or timeout, lifts only that. */
  undo(): Move | null {
    if (this.state.moves.length === 0 && !this.state.ending) return null;
    const move = this.state.undo();
    this.notify();
    return move;
  }

  resign(side: Side): void {
    this.declare({ reason: "resignation", side: textArgument(side) as Side });
  }

  timeout(side: Side): void {
    this.declare({ reason: "time", side: textArgument(side) as Side });
  }

  agreeDraw(): void {
    this.declare({ reason: "agreement" });
  }

  private declare(ending: Ending): void {
    withErrorsIn(this.language, () => this.state.declare(frozen(ending)));
    this.notify();
  }

  /** A copy that shares nothing with this game, not even its listeners. */
  clone(): Game {
    return new Game(this.state.clone(), { lang: this.language });
  }

  /** A new game with only the first `ply` moves of this one. */
  at(ply: number): Game {
    this.checkWhole("ply", ply, this.state.moves.length);
    return new Game(this.state.at(ply), { lang: this.language });
  }

  /** Calls `listener` after every change. Returns a function that unsubscribes. */
  subscribe(listener: (game: Game) => void): () => void {
    if (typeof listener !== "function") {
      throw failure("bad-option", this.language, message("listener-not-function"));
    }
    const entry = { call: listener };
    this.listeners = [...this.listeners, entry];
    return () => {
      entry.call = () => {};
      this.listeners = this.listeners.filter((other) => other.call !== entry.call);
    };
  }

  /** The change has happened, so a listener's error is reported and not thrown at the caller. */
  private notify(): void {
    for (const { call } of this.listeners) {
      try {
        call(this);
      } catch (error) {
        (globalThis.reportError ?? console.error)(error);
      }
    }
  }

  /** The board as text. */
  toString(): string {
    return boardText(this.variant, this.pieces);
  }

  toJSON(): GameData {
    const saved = core().save(this.state.slot) as GameData;
    return this.language === "en" ? saved : { ...saved, lang: this.language };
  }

  /** A new record of this game's moves and result. */
  toRecord(): GameRecord {
    const { origin, ending, slot } = this.state;
    const record = new GameRecord(origin, { lang: this.language }, mainLineOf(this));
    record.resultText = core().result_text(slot);
    record.ending = ending;
    return record;
  }

  /**
   * Counts the move sequences of this length, up to 64. Draw rules and declared endings are ignored.
   * Throws `too-large` where a sample of lines puts the count above ten billion.
   */
  perft(depth: number): number {
    this.checkWhole("depth", depth, MAX_PERFT_DEPTH);
    return withErrorsIn(this.language, () => core().perft(this.state.slot, depth));
  }

  /** Searches the present position in a worker. With no limit, it takes one second. */
  suggest(options?: SuggestOptions): Promise<Suggestion> {
    return suggest(this.state.clone(), this.language, options);
  }

  /** Judges each move played. The limits are those of `suggest`, for each move. */
  review(options?: ReviewOptions): Promise<MoveReview[]> {
    return review(this.state.clone(), this.language, options);
  }

  private checkWhole(name: string, value: number, most: number): void {
    if (Number.isInteger(value) && value >= 0 && value <= most) return;
    throw failure("bad-option", this.language, message("argument-not-whole", { name, most }));
  }
}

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
  resultText = "*";
  /** @internal A declared ending, which holds while the main line stops at `endingNode`. */
  ending: Ending | undefined;
  private endingNode: RecordNode | undefined;
  /** @internal The game after the last `add`, so that adding a long line does not replay it. */
  cursor: { node: RecordNode; game: Game } | undefined;
  /** @internal Called after a move is added, promoted or removed. */
  listeners: readonly (() => void)[] = NO_LISTENERS;
  /** The tree, or what builds it: most games of a large file are never looked at. */
  private tree: RecordNode | ((root: RecordNode) => void);

  /** An empty record. It takes the options of `Game`, and throws what that throws. */
  constructor(variant: VariantId, options?: GameOptions);
  /** @internal */
  constructor(origin: Origin, options: { lang: Lang }, build: (root: RecordNode) => void);
  constructor(
    variant: VariantId | Origin,
    options?: GameOptions,
    build?: (root: RecordNode) => void,
  ) {
    if (typeof variant === "object" && typeof build === "function") {
      this.origin = variant;
      this.lang = langOf(options);
      this.tree = build;
      return;
    }
    const game = new Game(variant as VariantId, options);
    this.origin = game.state.origin;
    this.lang = game.lang;
    this.tree = mainLineOf(game);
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
    return this.resultText;
  }

  set result(result: string) {
    if (result === this.resultText) return;
    this.resultText = result;
    this.ending = undefined;
    for (const name of Object.keys(this.tags)) {
      if (core().is_result_tag(truncated(name))) delete this.tags[name];
    }
  }

  /** The start. Its comment is the one before the first move. */
  get root(): RecordNode {
    if (typeof this.tree !== "function") return this.tree;
    const root = RecordNode.root(this);
    this.tree(root);
    this.tree = root;
    this.endingNode = endOfMainLine(root);
    return root;
  }

  /** The nodes of the main line's moves, in order. */
  mainLine(): RecordNode[] {
    const nodes: RecordNode[] = [];
    for (let node = this.root.children[0]; node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  /** A new game at the end of the main line, with the ending that its players declared. */
  game(): Game {
    return this.gameAt(endOfMainLine(this.root), this.presentEnding());
  }

  /** @internal The declared ending, if it still holds. */
  presentEnding(): Ending | undefined {
    return endOfMainLine(this.root) === this.endingNode ? this.ending : undefined;
  }

  /** @internal A new game with the moves that lead to a node. */
  gameAt(last: RecordNode, ending?: Ending): Game {
    const moves: Move[] = [];
    for (let node: RecordNode | null = last; node?.move; node = node.parent) moves.push(node.move);
    return new Game(new State(this.origin, moves.reverse(), ending), { lang: this.lang });
  }
}

function mainLineOf({ history }: Game): (root: RecordNode) => void {
  return (root) => history.reduce((parent, move) => parent.append(move), root);
}

function endOfMainLine(root: RecordNode): RecordNode {
  let last = root;
  while (last.children[0]) last = last.children[0];
  return last;
}
