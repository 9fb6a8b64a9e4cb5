import type { Move, MoveInput, Outcome, Route, Side, Square } from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";
import type { Choice } from "../view/choice-bar.ts";
import { memberChoices } from "./stack-choices.ts";
import { Entry, type Way } from "./partial-move.ts";
import type { Hand } from "./handler.ts";
import { riskOfPass } from "../../shared/pass-risk.ts";
import type { Scene } from "../view/scene.ts";
import type { Stage } from "../ui.ts";
import type { Arrival, Table } from "../game-tracker.ts";
import type { Shape } from "../types.ts";

/** What a mode decides for the user's hand. */
export interface Referee {
  mayMove(side: Side): boolean;
  /** Takes a legal move that nobody vetoed. Returns whether it was played. */
  accept(move: Move, arrival: Arrival): boolean;
  readonly hints?: readonly Shape[];
}

interface Question {
  readonly choices: readonly Choice[];
  readonly text?: string;
  /** The risky move that waits to be confirmed. */
  readonly about?: Move;
}

/** The user's hand in a game: it picks pieces up, asks what is unclear and plays the move. */
export class Player implements Hand {
  readonly #stage: Stage;
  readonly #table: Table;
  readonly #referee: () => Referee;
  #entry: Entry | null = null;
  #question: Question | null = null;
  /** Whether the piece under the pointer was in the hand before this press. */
  #again = false;
  #scene: Scene = { pieces: [] };

  constructor(stage: Stage, table: Table, referee: () => Referee) {
    this.#stage = stage;
    this.#table = table;
    this.#referee = referee;
  }

  get active(): boolean {
    const { outcome, turn } = this.#table.game;
    return !outcome && this.#referee().mayMove(turn);
  }

  holds(square: Square): boolean {
    if (!this.active) return false;
    if (this.#entry?.hops.length) return square === this.#entry.square;
    return this.#own(square) !== undefined;
  }

  lift(square: Square): Figure | null {
    const previous = this.#entry;
    const piece = this.#own(square);
    this.#again = previous?.square === square;
    if (this.#again || !piece) return previous?.figure ?? null;
    this.#stage.notices.hush();
    // A click on a friend selects it. Stacking on it takes a drag, or a second click on a button.
    const choices = (previous?.endingAt(square) ?? []).map((way) => this.#stackChoice(way));
    this.#entry = new Entry(this.#table.game, piece);
    this.#question = choices.length > 0 ? { choices } : null;
    this.#announce();
    return piece;
  }

  release(): void {
    const entry = this.#entry;
    if (!entry || !this.#again) return;
    if (entry.hops.length === 0) this.cancel();
    else if (entry.stop) this.#stopAt(entry.stop);
  }

  drop(square: Square | null): void {
    this.#aim(square, true);
  }

  tap(square: Square | null): void {
    this.#aim(square, false);
  }

  hover(square: Square | null): void {
    const entry = this.#entry;
    if (!entry) return;
    const [way, other] = square ? entry.endingAt(square) : [];
    const chain = way && !other && way.route.path.length > 1;
    const trail = chain ? [way.move.from, ...way.route.path] : this.#trail();
    if (`${trail}` === `${this.#scene.trail ?? ""}`) return;
    this.#scene = { ...this.#scene, trail };
    this.#stage.show(this.#scene);
  }

  cancel(): boolean {
    if (!this.#entry && !this.#question) return false;
    this.reset();
    this.render();
    return true;
  }

  /** Forgets the move being entered. */
  reset(): void {
    this.#entry = this.#question = null;
    this.#stage.endDrag();
  }

  /** Plays a typed move, or says why not. */
  submit(input: MoveInput): boolean {
    const { game } = this.#table;
    if (!game.outcome && !this.active) {
      const message = this.#stage.speech.text.notYourTurn;
      this.#stage.refuse({ reason: "not-your-piece", message, candidates: [] });
      return false;
    }
    const verdict = game.validate(input);
    if (verdict.legal) {
      // Typing a losing move again confirms it. A double click must not.
      const { move } = verdict;
      return this.#commit(move, move, 0, this.#question?.about?.id === move.id);
    }
    this.#refuse(input);
    if (verdict.code === "ambiguous-move") {
      this.#askWhich(verdict.candidates.map((move) => ({ move, route: move })));
    }
    return false;
  }

  render(): void {
    if (!this.active) this.reset();
    const { game } = this.#table;
    const moves = this.active ? game.legalMoves() : [];
    const forced = moves.every(({ captures }) => captures.length > 0) && !this.#entry?.hops.length;
    this.#scene = {
      ...this.#table.scene,
      forced: forced ? [...new Set(moves.map(({ from }) => from))] : [],
      shapes: this.#referee().hints ?? [],
      ...(this.#entry && this.#entered(this.#entry)),
    };
    this.#stage.show(this.#scene);
    this.#stage.choices.offer(this.#choices(moves), this.#question?.text);
  }

  #own(square: Square) {
    const { turn } = this.#table.game;
    return this.#table.scene.pieces.find((piece) => piece.square === square && piece.side === turn);
  }

  #trail(): Square[] {
    return this.#entry?.hops.length ? [this.#entry.piece.square, ...this.#entry.hops] : [];
  }

  #entered(entry: Entry): Partial<Scene> {
    const targets = entry.targets();
    for (const square of targets.keys()) {
      const ways = entry.endingAt(square);
      if (square !== entry.piece.square && this.#own(square)) targets.set(square, "stack");
      if (ways.length > 0 && ways.every(({ move }) => this.#loss(move)))
        targets.set(square, "losing");
    }
    return {
      pieces: this.#table.scene.pieces.map((piece) =>
        piece.square === entry.piece.square ? { ...piece, square: entry.square } : piece,
      ),
      selected: entry.square,
      jumped: entry.soFar?.route.captures.filter((square) => square !== entry.square) ?? [],
      trail: this.#trail(),
      targets,
    };
  }

  #choices(moves: readonly Move[]): readonly Choice[] {
    if (this.#question) return this.#question.choices;
    const entry = this.#entry;
    const pass = moves.length === 1 && moves[0]?.kind === "pass" ? moves[0] : entry?.pass;
    if (pass) {
      return [{ name: this.#stage.speech.text.pass, choose: () => this.#commit(pass, pass, 0) }];
    }
    if (!entry) return [];
    const { stop } = entry;
    if (stop) return [{ name: this.#stage.speech.text.stopHere, choose: () => this.#stopAt(stop) }];
    return memberChoices(this.#stage, entry, (member) => {
      entry.member = member;
      this.#announce();
    });
  }

  #stopAt({ move, route }: Way): void {
    this.#commit(move, route, route.path.length);
  }

  #stackChoice({ move, route }: Way): Choice {
    const { speech } = this.#stage;
    const figure = { side: move.side, kinds: move.pieces };
    return {
      name: `${speech.text.stackHere}: ${speech.figure(figure)} ${speech.square(move.from)}`,
      content: [this.#stage.icon(figure), speech.text.stackHere],
      choose: () => this.#commit(move, route, 0),
    };
  }

  /** Shows the piece in the hand, and tells a screen reader what it can do. */
  #announce(): void {
    this.render();
    const { speech } = this.#stage;
    const figure = this.#entry?.figure;
    const targets = speech.squares(this.#scene.targets?.keys() ?? []);
    const choices = this.#choices([]).map(({ name }) => name);
    const lead =
      this.#question?.text ?? (figure && speech.text.picked(speech.figure(figure), targets));
    if (lead) this.#stage.say(lead);
    if (choices.length > 0) this.#stage.say(speech.text.choicesHelp(choices.join(", ")));
  }

  #aim(square: Square | null, dragged: boolean): void {
    const entry = this.#entry;
    if (!entry || !square) {
      this.cancel();
      return;
    }
    const ways = entry.endingAt(square);
    const [way] = ways;
    const done = entry.hops.length;
    const unstackings = entry.unstackingTo(square);
    if (entry.hop(square)) {
      const [part, before] = [entry.soFar, this.#table.scene.pieces];
      if (part && !dragged) this.#stage.view.animate({ ...part, before, done, backward: false });
      this.#question = null;
      this.#announce();
    } else if (way && ways.length === 1) {
      this.#commit(way.move, way.route, dragged ? way.route.path.length : done);
    } else if (way) {
      this.#askWhich(ways);
    } else if (unstackings.length > 0) {
      this.#askToUnstack(unstackings);
    } else {
      const to = done > 0 ? entry.square : square;
      this.#refuse({ from: entry.piece.square, to, ...(entry.member && { leave: entry.member }) });
    }
  }

  #askWhich(ways: readonly Way[]): void {
    const done = this.#entry?.hops.length ?? 0;
    const choices = ways.slice(0, 8).map(({ move, route }) => ({
      name: move.notation,
      choose: () => this.#commit(move, route, done),
    }));
    this.#question = { choices };
    this.#announce();
  }

  #askToUnstack(ways: readonly Way[]): void {
    const { speech } = this.#stage;
    const choices = ways.flatMap(({ move, route }) =>
      move.pieces.map((kind) => ({
        name: speech.text.alone(speech.kind(move.side, kind)),
        choose: () => this.#commit(move, route, 0),
      })),
    );
    const cancel = { name: speech.text.cancel, choose: () => this.cancel() };
    this.#question = { choices: [cancel, ...choices], text: speech.text.notTogether };
    this.#announce();
  }

  /** What the player must know before the move is played, if it may cost the game. */
  #warning(move: Move): string | null {
    const { speech } = this.#stage;
    const { game } = this.#table;
    const loss = this.#loss(move);
    if (loss) return speech.text.loses(speech.text.reasons[loss.reason]);
    const isChosenPass = move.kind === "pass" && game.legalMoves().length > 1;
    const risk = isChosenPass ? riskOfPass(game, move) : null;
    if (!risk) return null;
    const result = speech.outcome(risk.outcome);
    return risk.endsAtOnce ? speech.text.passEnds(result) : speech.text.passLetsEnd(result);
  }

  /** The outcome, if the move would lose the game on the spot. */
  #loss(move: Move): Outcome | null {
    const verdict = this.#table.game.validate(move);
    const outcome = verdict.legal ? verdict.outcome : null;
    return outcome?.winner && !outcome.winners.includes(move.side) && !outcome.places
      ? outcome
      : null;
  }

  #commit(move: Move, route: Route, done: number, sure = false): boolean {
    const warning = sure ? null : this.#warning(move);
    if (warning) {
      const { text } = this.#stage.speech;
      const choices = [
        { name: text.cancel, choose: () => this.cancel() },
        { name: text.playAnyway, choose: () => this.#commit(move, route, 0, true) },
      ];
      this.#question = { choices, text: warning, about: move };
      this.#announce();
      return false;
    }
    const { game } = this.#table;
    const ply = game.history.length;
    this.cancel();
    if (!this.#stage.emit("beforemove", { move, source: "user" })) return false;
    // The listener may itself have moved, ended the game or replaced it.
    if (game !== this.#table.game || game.history.length !== ply || game.outcome) return false;
    return this.#referee().accept(move, { source: "user", route, done });
  }

  #refuse(input: MoveInput): void {
    this.cancel();
    // The game may be the host's, in another language.
    const game = this.#table.game.clone();
    game.lang = this.#stage.settings.lang;
    const verdict = game.validate(input);
    if (verdict.legal) return;
    const { reason, message, candidates } = verdict;
    this.#stage.refuse({ reason, message: this.#stage.withBoardNames(message), candidates });
  }
}
