import type { Move, MoveInput, Outcome, Route, Side, Square } from "../../lib/types.ts";
import { riskOfPass } from "../../shared/pass-risk.ts";
import type { Figure } from "../art/drawing.ts";
import type { Scene } from "../art/scene.ts";
import type { GameTracker, MoveOrigin } from "../game-tracker.ts";
import type { Shape } from "../types.ts";
import type { BoardUi } from "../ui.ts";
import type { Choice } from "../view/choice-bar.ts";
import type { InputHandler } from "./handler.ts";
import { PartialMove, type RoutedMove } from "./partial-move.ts";
import { memberChoices } from "./stack-choices.ts";

/** What each mode decides about the user's moves. */
export interface MovePolicy {
  mayMove(side: Side): boolean;
  /** Takes a legal move that nobody vetoed. Returns whether it was played. */
  accept(move: Move, origin: MoveOrigin): boolean;
  /** Arrows and rings that the mode adds to the board. */
  readonly hints?: readonly Shape[];
}

interface Question {
  readonly choices: readonly Choice[];
  readonly text?: string;
  /** The risky move that waits to be confirmed. */
  readonly about?: Move;
}

/** Turns the user's input into moves: it picks pieces up, asks what is unclear and plays. */
export class MoveHandler implements InputHandler {
  readonly #ui: BoardUi;
  readonly #tracker: GameTracker;
  readonly #policy: () => MovePolicy;
  #partial: PartialMove | null = null;
  #question: Question | null = null;
  /** Whether the piece under the pointer was picked up before this press. */
  #wasSelected = false;
  #scene: Scene = { pieces: [] };

  constructor(ui: BoardUi, tracker: GameTracker, policy: () => MovePolicy) {
    this.#ui = ui;
    this.#tracker = tracker;
    this.#policy = policy;
  }

  /** Whether the user may move now. */
  get active(): boolean {
    const { outcome, turn } = this.#tracker.game;
    return !outcome && this.#policy().mayMove(turn);
  }

  canLift(square: Square): boolean {
    if (!this.active) return false;
    if (this.#partial?.hops.length) return square === this.#partial.square;
    return this.#ownPieceOn(square) !== undefined;
  }

  lift(square: Square): Figure | null {
    const previous = this.#partial;
    const piece = this.#ownPieceOn(square);
    this.#wasSelected = previous?.square === square;
    if (this.#wasSelected || !piece) return previous?.figure ?? null;
    this.#ui.messageBox.hide();
    // A click on a friend selects it. Stacking on it takes a drag, or a second click on a button.
    const choices = (previous?.endingAt(square) ?? []).map((candidate) =>
      this.#stackChoice(candidate),
    );
    this.#partial = new PartialMove(this.#tracker.game, piece);
    this.#question = choices.length > 0 ? { choices } : null;
    this.#renderAndAnnounce();
    return piece;
  }

  release(): void {
    const partial = this.#partial;
    if (!partial || !this.#wasSelected) return;
    if (partial.hops.length === 0) this.cancel();
    else if (partial.stop) this.#stopAt(partial.stop);
  }

  drop(square: Square | null): void {
    this.#moveTo(square, true);
  }

  tap(square: Square | null): void {
    this.#tracker.lookAt(Infinity);
    this.#moveTo(square, false);
  }

  hover(square: Square | null): void {
    const partial = this.#partial;
    if (!partial) return;
    const [candidate, other] = square ? partial.endingAt(square) : [];
    const chain = candidate && !other && candidate.route.path.length > 1;
    const trail = chain ? [candidate.move.from, ...candidate.route.path] : this.#trail();
    if (`${trail}` === `${this.#scene.trail ?? ""}`) return;
    this.#scene = { ...this.#scene, trail };
    this.#ui.show(this.#scene);
  }

  cancel(): boolean {
    if (!this.#partial && !this.#question) return false;
    this.reset();
    this.render();
    return true;
  }

  /** Forgets the move being entered. */
  reset(): void {
    if (this.#partial) this.#ui.endDrag();
    this.#partial = this.#question = null;
  }

  /** Plays a typed move, or says why not. */
  submit(input: MoveInput): boolean {
    const { game } = this.#tracker;
    if (!game.outcome && !this.active) {
      const message = this.#ui.wording.text("board-not-your-turn");
      this.#ui.refuse({ reason: "not-your-piece", message, candidates: [] });
      return false;
    }
    const validation = game.validate(input);
    if (validation.legal) {
      // Typing a losing move again confirms it. A double click must not.
      const { move } = validation;
      return this.#commit(move, move, 0, this.#question?.about?.id === move.id);
    }
    this.#refuse(input);
    if (validation.code === "ambiguous-move") {
      this.#askWhich(validation.candidates.map((move) => ({ move, route: move })));
    }
    return false;
  }

  render(): void {
    if (!this.active) this.reset();
    const { game } = this.#tracker;
    const moves = this.active ? game.legalMoves() : [];
    const forced =
      moves.every(({ captures }) => captures.length > 0) && !this.#partial?.hops.length;
    this.#scene = {
      ...this.#tracker.scene,
      forced: forced ? [...new Set(moves.map(({ from }) => from))] : [],
      shapes: this.#policy().hints ?? [],
      ...(this.#partial && this.#sceneWhileEntering(this.#partial)),
    };
    this.#ui.show(this.#scene);
    this.#ui.choices.offer(this.#choices(moves), this.#question?.text);
  }

  #ownPieceOn(square: Square) {
    const { turn } = this.#tracker.game;
    return this.#tracker.scene.pieces.find(
      (piece) => piece.square === square && piece.side === turn,
    );
  }

  #trail(): Square[] {
    return this.#partial?.hops.length ? [this.#partial.piece.square, ...this.#partial.hops] : [];
  }

  #sceneWhileEntering(partial: PartialMove): Partial<Scene> {
    const targets = partial.targets();
    for (const square of targets.keys()) {
      const candidates = partial.endingAt(square);
      if (square !== partial.piece.square && this.#ownPieceOn(square)) targets.set(square, "stack");
      if (candidates.length > 0 && candidates.every(({ move }) => this.#loss(move)))
        targets.set(square, "losing");
    }
    return {
      pieces: this.#tracker.scene.pieces.map((piece) =>
        piece.square === partial.piece.square ? { ...piece, square: partial.square } : piece,
      ),
      selected: partial.square,
      jumped: partial.soFar?.route.captures.filter((square) => square !== partial.square) ?? [],
      trail: this.#trail(),
      targets,
    };
  }

  #choices(moves: readonly Move[]): readonly Choice[] {
    if (this.#question) return this.#question.choices;
    const partial = this.#partial;
    const pass = moves.length === 1 && moves[0]?.kind === "pass" ? moves[0] : partial?.pass;
    if (pass) {
      return [
        { name: this.#ui.wording.text("board-pass"), choose: () => this.#commit(pass, pass, 0) },
      ];
    }
    if (!partial) return [];
    const { stop } = partial;
    if (stop)
      return [{ name: this.#ui.wording.text("board-stop-here"), choose: () => this.#stopAt(stop) }];
    return memberChoices(this.#ui, partial, (member) => {
      partial.member = member;
      this.#renderAndAnnounce();
    });
  }

  #stopAt({ move, route }: RoutedMove): void {
    this.#commit(move, route, route.path.length);
  }

  #stackChoice({ move, route }: RoutedMove): Choice {
    const { wording } = this.#ui;
    const figure = { side: move.side, kinds: move.pieces };
    return {
      name: wording.text("board-stack-here-from", {
        piece: wording.figure(figure),
        square: wording.square(move.from),
      }),
      content: [this.#ui.icon(figure), wording.text("board-stack-here")],
      choose: () => this.#commit(move, route, 0),
    };
  }

  /** Shows the piece that is picked up, and tells a screen reader what it can do. */
  #renderAndAnnounce(): void {
    this.render();
    const { wording } = this.#ui;
    const lead = this.#question?.text ?? this.#pickedText();
    if (lead) this.#ui.announce(lead);
    const names = wording.list(this.#choices([]).map(({ name }) => name));
    if (names) this.#ui.announce(wording.text("board-choices-help", { names }));
  }

  #pickedText(): string | undefined {
    if (!this.#partial) return undefined;
    const { wording } = this.#ui;
    const piece = wording.figure(this.#partial.figure);
    const targets = wording.squares(this.#scene.targets?.keys() ?? []);
    if (targets) return wording.text("board-picked", { piece, targets });
    return wording.text("board-picked-no-move", { piece });
  }

  /** The user sends the picked piece to a square: a hop, a whole move, a question or a refusal. */
  #moveTo(square: Square | null, dragged: boolean): void {
    const partial = this.#partial;
    if (!partial || !square) {
      this.cancel();
      return;
    }
    const candidates = partial.endingAt(square);
    const [candidate] = candidates;
    const jumpsShown = partial.hops.length;
    const unstackings = partial.unstackingTo(square);
    if (partial.hop(square)) {
      const part = partial.soFar;
      const before = this.#tracker.scene.pieces;
      if (part && !dragged) this.#ui.view.animate({ ...part, before, jumpsShown, backward: false });
      this.#question = null;
      this.#renderAndAnnounce();
    } else if (candidate && candidates.length === 1) {
      this.#commit(
        candidate.move,
        candidate.route,
        dragged ? candidate.route.path.length : jumpsShown,
      );
    } else if (candidate) {
      this.#askWhich(candidates);
    } else if (unstackings.length > 0) {
      this.#askToUnstack(unstackings);
    } else {
      const to = jumpsShown > 0 ? partial.square : square;
      this.#refuse({
        from: partial.piece.square,
        to,
        ...(partial.member && { leave: partial.member }),
      });
    }
  }

  #askWhich(candidates: readonly RoutedMove[]): void {
    const jumpsShown = this.#partial?.hops.length ?? 0;
    const choices = candidates.slice(0, 8).map(({ move, route }) => ({
      name: move.notation,
      choose: () => this.#commit(move, route, jumpsShown),
    }));
    this.#question = { choices };
    this.#renderAndAnnounce();
  }

  #askToUnstack(candidates: readonly RoutedMove[]): void {
    const { wording } = this.#ui;
    const choices = candidates.flatMap(({ move, route }) =>
      move.pieces.map((kind) => ({
        name: wording.text("board-alone", { kind: wording.kind(move.side, kind) }),
        choose: () => this.#commit(move, route, 0),
      })),
    );
    const cancel = { name: wording.text("board-cancel"), choose: () => this.cancel() };
    this.#question = { choices: [cancel, ...choices], text: wording.text("board-not-together") };
    this.#renderAndAnnounce();
  }

  /** What the player must know before the move is played, if it may cost the game. */
  #warning(move: Move): string | null {
    const { wording } = this.#ui;
    const { game } = this.#tracker;
    const loss = this.#loss(move);
    if (loss) return wording.text("board-loses", { reason: wording.reason(loss) });
    const isChosenPass = move.kind === "pass" && game.legalMoves().length > 1;
    const risk = isChosenPass ? riskOfPass(game, move) : null;
    if (!risk) return null;
    const outcome = wording.outcome(risk.outcome);
    if (risk.endsAtOnce) return wording.text("board-pass-ends", { outcome });
    return wording.text("board-pass-lets-end", { outcome });
  }

  /** The outcome, if the move would lose the game on the spot. */
  #loss(move: Move): Outcome | null {
    const validation = this.#tracker.game.validate(move);
    const outcome = validation.legal ? validation.outcome : null;
    return outcome?.winner && !outcome.winners.includes(move.side) && !outcome.places
      ? outcome
      : null;
  }

  /** Plays a legal move, unless it must be confirmed or the host vetoes it. Returns whether it did. */
  #commit(move: Move, route: Route, jumpsShown: number, isConfirmed = false): boolean {
    const warning = isConfirmed ? null : this.#warning(move);
    if (warning) {
      const { wording } = this.#ui;
      const choices = [
        { name: wording.text("board-cancel"), choose: () => this.cancel() },
        {
          name: wording.text("board-play-anyway"),
          choose: () => this.#commit(move, route, 0, true),
        },
      ];
      this.#question = { choices, text: warning, about: move };
      this.#renderAndAnnounce();
      return false;
    }
    const { game } = this.#tracker;
    const ply = game.history.length;
    this.cancel();
    if (!this.#ui.emit("beforemove", { move, source: "user" })) return false;
    // The listener may itself have moved, ended the game or replaced it.
    if (game !== this.#tracker.game || game.history.length !== ply || game.outcome) return false;
    return this.#policy().accept(move, { source: "user", route, jumpsShown });
  }

  #refuse(input: MoveInput): void {
    this.cancel();
    // The game may be the host's, in another language.
    const game = this.#tracker.game.clone();
    game.lang = this.#ui.settings.lang;
    const validation = this.#ui.wording.withBoardNames(() => game.validate(input));
    if (validation.legal) return;
    const { reason, message, candidates } = validation;
    this.#ui.refuse({ reason, message, candidates });
  }
}
