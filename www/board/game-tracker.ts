import { Game } from "../lib/game.ts";
import type { Move, Outcome, Route, VariantId } from "../lib/types.ts";
import { type Scene, sceneOf } from "./art/scene.ts";
import { DEFAULTS } from "./attributes.ts";
import type { MoveSource } from "./types.ts";
import type { BoardUi } from "./ui.ts";

/** A game at one moment. */
export interface Snapshot {
  readonly start: string;
  readonly history: readonly Move[];
  readonly scene: Scene;
  readonly outcome: Outcome | null;
}

/** How a move came: by whom, along which route, and how many of its jumps are already shown. */
export interface MoveOrigin {
  readonly source: MoveSource;
  readonly route?: Route;
  readonly jumpsShown?: number;
}

const snapshot = (game: Game): Snapshot => ({
  start: `${game.variant} ${game.startFen}`,
  history: [...game.history],
  scene: sceneOf(game),
  outcome: game.outcome,
});

const NOTHING: Snapshot = { start: "", history: [], scene: { pieces: [] }, outcome: null };

/** Whether the second position comes later in the same game. */
const comesBefore = (from: Snapshot, to: Snapshot) =>
  from.start === to.start &&
  from.history.length < to.history.length &&
  from.history.every(({ id }, ply) => id === to.history[ply]?.id);

/** Whether the second position is one move on from the first. */
const leadsTo = (from: Snapshot, to: Snapshot) =>
  from.history.length + 1 === to.history.length && comesBefore(from, to);

/** Follows the game shown: animates and announces each change, and fires its events. */
export class GameTracker {
  readonly #ui: BoardUi;
  readonly #onChange: () => void;
  /** `undefined` until one is needed, so that the element can be made where wasm cannot run. */
  #game: Game | undefined;
  #seen = NOTHING;
  /** The earlier position that is shown while the user looks back. */
  #past: Snapshot | undefined;
  #origin: MoveOrigin | null = null;
  #isFollowing = false;
  #unsubscribe: (() => void) | undefined;
  /** Events wait their turn, so that they keep their order when a listener moves. */
  readonly #events: (() => void)[] = [];

  constructor(ui: BoardUi, onChange: () => void) {
    this.#ui = ui;
    this.#onChange = onChange;
  }

  get game(): Game {
    if (this.#game) return this.#game;
    const game = new Game(DEFAULTS.variant.id);
    this.game = game;
    return game;
  }

  set game(game: Game) {
    if (game === this.#game) return;
    this.#game = game;
    if (this.#isFollowing) this.follow();
    this.#catchUp();
  }

  /** The variant shown, if there is a game yet. */
  get variant(): VariantId | undefined {
    return this.#game?.variant;
  }

  isTracking(game: Game): boolean {
    return game === this.#game;
  }

  /** Takes a game from the host, and reports its end unless that is the ending already shown. */
  adopt(game: Game): void {
    const before = JSON.stringify([this.#seen.start, this.#seen.history, this.#seen.outcome]);
    this.game = game;
    const { start, history, outcome } = this.#seen;
    if (!outcome || JSON.stringify([start, history, outcome]) === before) return;
    // Later, so that a listener added just after the game was set hears it too.
    queueMicrotask(() => this.isTracking(game) && this.#ui.emit("gameover", { outcome }));
  }

  get scene(): Scene {
    return (this.#past ?? this.#seen).scene;
  }

  /** The game as it is now. It is another object after each change. */
  get present(): Snapshot {
    return this.#seen;
  }

  /** How many moves lead to the position shown. */
  get ply(): number {
    return (this.#past ?? this.#seen).history.length;
  }

  get isLookingBack(): boolean {
    return this.#past !== undefined;
  }

  /** Shows the position after that many moves, or the present one. The game goes on as it was. */
  lookAt(wanted: number): void {
    const last = this.#seen.history.length;
    const ply = Math.max(0, Math.min(Math.trunc(wanted), last));
    if (ply === this.ply || Number.isNaN(ply)) return;
    const before = this.#past ?? this.#seen;
    this.#past = ply < last ? snapshot(this.game.at(ply)) : undefined;
    const after = this.#past ?? this.#seen;
    this.#animate(before, after);
    const { wording } = this.#ui;
    const move = after.history.at(-1)?.notation;
    this.#ui.announce(move ? wording.text("board-after", { move }) : wording.text("board-first"));
    this.#onChange();
    this.#ui.emit("navigate", { ply });
  }

  /** The same for a mode that is about to open, which shows the present anyway. */
  forgetPast(): void {
    this.#past = undefined;
  }

  /** Subscribes to the game. */
  follow(): void {
    const game = this.#game;
    if (game && !this.#isFollowing) {
      this.#seen = snapshot(game);
      this.forgetPast();
    }
    this.#isFollowing = true;
    this.#unsubscribe?.();
    this.#unsubscribe = game?.subscribe(() => this.#changed());
  }

  /** Unsubscribes, since the game may outlive the board. */
  unfollow(): void {
    this.#isFollowing = false;
    this.#unsubscribe?.();
  }

  play(move: Move, origin: MoveOrigin): void {
    this.#origin = origin;
    try {
      this.game.play(move);
    } finally {
      this.#origin = null;
    }
  }

  /** Takes every move back, so that a host that holds the game still holds the one shown. */
  rewind(): void {
    const following = this.#isFollowing;
    this.unfollow();
    // The first undo may only lift a resignation.
    this.game.undo();
    while (this.game.undo());
    this.#catchUp();
    if (following) this.follow();
  }

  /** The game has told of a change. */
  #changed(): void {
    const before = this.#seen;
    const origin = this.#origin;
    const idle = this.#events.length === 0;
    const { history, outcome } = this.game;
    history.slice(before.history.length).forEach((move, index) => {
      const source = (index === 0 && origin?.source) || "api";
      this.#events.push(() => this.#ui.emit("move", { move, source }));
    });
    if (outcome && !before.outcome) this.#events.push(() => this.#ui.emit("gameover", { outcome }));
    this.#catchUp();
    if (!idle) return;
    // An event stays in the queue while it fires, which tells a nested call to only add its own.
    while (this.#events.length > 0) {
      this.#events[0]?.();
      this.#events.shift();
    }
  }

  /** Brings the board to the present position, unless the user looks at one that led to it. */
  #catchUp(): void {
    const { view, wording } = this.#ui;
    const before = this.#seen;
    const after = snapshot(this.game);
    const origin = this.#origin;
    this.#seen = after;
    this.#origin = null;
    if (!this.#past) this.#animate(before, after, origin);
    else if (!comesBefore(this.#past, after)) {
      this.forgetPast();
      view.skipAnimations();
    }
    const move = leadsTo(before, after) && after.history.at(-1);
    if (move) this.#ui.announce(wording.move(move, before.scene.pieces, this.game.inCheck));
    else if (leadsTo(after, before)) this.#ui.announce(wording.text("board-undone"));
    if (after.outcome && !before.outcome) this.#ui.announce(wording.outcome(after.outcome));
    this.#onChange();
  }

  /** Animates the step from one position to another, if they are one move apart. */
  #animate(before: Snapshot, after: Snapshot, origin?: MoveOrigin | null): void {
    const { view } = this.#ui;
    const backward = leadsTo(after, before);
    const move = backward ? before.history.at(-1) : leadsTo(before, after) && after.history.at(-1);
    if (!move) view.skipAnimations();
    else if (move.kind !== "pass" && move.kind !== "withdrawal") {
      const { route = move, jumpsShown = 0 } = origin ?? {};
      const { pieces } = (backward ? after : before).scene;
      view.animate({ move, route, jumpsShown, backward, before: pieces });
    }
  }
}
