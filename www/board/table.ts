import type { Game } from "../lib/index.ts";
import type { Move, Outcome, Piece, Route } from "../lib/types.ts";
import type { Scene } from "./scene.ts";
import type { Stage } from "./stage.ts";
import type { MoveSource } from "./types.ts";

interface Snapshot {
  readonly start: string;
  readonly history: readonly Move[];
  readonly pieces: readonly Piece[];
  readonly outcome: Outcome | null;
}

/** How a move came: by whom, along which route, and how many of its jumps are already shown. */
export interface Arrival {
  readonly source: MoveSource;
  readonly route?: Route;
  readonly done?: number;
}

const snapshot = (game: Game): Snapshot => ({
  start: `${game.variant} ${game.startFen}`,
  history: [...game.history],
  pieces: game.pieces,
  outcome: game.outcome,
});

/** Whether the second position is one move on from the first. */
const leadsTo = (from: Snapshot, to: Snapshot) =>
  from.start === to.start &&
  from.history.length + 1 === to.history.length &&
  from.history.every(({ id }, ply) => id === to.history[ply]?.id);

/** Follows the game shown: animates and announces each change, and fires its events. */
export class Table {
  readonly #stage: Stage;
  readonly #onChange: () => void;
  #game: Game;
  #seen: Snapshot;
  #arrival: Arrival | null = null;
  #unsubscribe: (() => void) | null = null;
  /** Events wait their turn, so that they keep their order when a listener moves. */
  readonly #events: (() => void)[] = [];

  constructor(stage: Stage, game: Game, onChange: () => void) {
    this.#stage = stage;
    this.#onChange = onChange;
    this.#game = game;
    this.#seen = snapshot(game);
  }

  get game(): Game {
    return this.#game;
  }

  set game(game: Game) {
    if (game === this.#game) return;
    this.#game = game;
    if (this.#unsubscribe) this.follow();
    this.#catchUp();
  }

  get scene(): Scene {
    const { pieces, history } = this.#seen;
    const { inCheck, turn } = this.#game;
    const general = ({ side, kinds }: Piece) => side === turn && kinds[0] === "general";
    const check = inCheck ? pieces.find(general)?.square : undefined;
    return { pieces, lastMove: history.at(-1), check };
  }

  follow(): void {
    if (!this.#unsubscribe) this.#seen = snapshot(this.#game);
    this.#unsubscribe?.();
    this.#unsubscribe = this.#game.subscribe(() => this.#changed());
  }

  /** Lets go of the game, which may outlive the board. */
  leave(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = null;
  }

  play(move: Move, arrival: Arrival): void {
    this.#arrival = arrival;
    try {
      this.#game.play(move);
    } finally {
      this.#arrival = null;
    }
  }

  /** Takes every move back, so that a host that holds the game still holds the one shown. */
  rewind(): void {
    const following = this.#unsubscribe !== null;
    this.leave();
    // The first undo may only lift a resignation.
    this.#game.undo();
    while (this.#game.undo());
    this.#catchUp();
    if (following) this.follow();
  }

  #changed(): void {
    const [before, arrival] = [this.#seen, this.#arrival];
    const idle = this.#events.length === 0;
    const { history, outcome } = this.#game;
    history.slice(before.history.length).forEach((move, index) => {
      const source = (index === 0 && arrival?.source) || "api";
      this.#events.push(() => this.#stage.emit("move", { move, source }));
    });
    if (outcome && !before.outcome)
      this.#events.push(() => this.#stage.emit("gameover", { outcome }));
    this.#catchUp();
    if (!idle) return;
    for (; this.#events.length > 0; this.#events.shift()) this.#events[0]?.();
  }

  #catchUp(): void {
    const { view, speech } = this.#stage;
    const [before, after, arrival] = [this.#seen, snapshot(this.#game), this.#arrival];
    this.#seen = after;
    this.#arrival = null;
    const backward = leadsTo(after, before);
    const move = backward ? before.history.at(-1) : leadsTo(before, after) && after.history.at(-1);
    if (!move) view.settle();
    else if (move.kind !== "pass") {
      const { route = move, done = 0 } = arrival ?? {};
      view.animate({ move, route, done, backward, before: (backward ? after : before).pieces });
    }
    if (move) {
      const { inCheck } = this.#game;
      this.#stage.say(backward ? speech.text.undone : speech.move(move, before.pieces, inCheck));
    }
    if (after.outcome && !before.outcome) this.#stage.say(speech.outcome(after.outcome));
    this.#onChange();
  }
}
