import { Game } from "../lib/index.ts";
import type { Move, Outcome, Piece, Route, VariantId } from "../lib/types.ts";
import type { Scene } from "./view/scene.ts";
import type { Stage } from "./ui.ts";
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

const NOTHING: Snapshot = { start: "", history: [], pieces: [], outcome: null };

/** Whether the second position is one move on from the first. */
const leadsTo = (from: Snapshot, to: Snapshot) =>
  from.start === to.start &&
  from.history.length + 1 === to.history.length &&
  from.history.every(({ id }, ply) => id === to.history[ply]?.id);

/** Follows the game shown: animates and announces each change, and fires its events. */
export class Table {
  readonly #stage: Stage;
  readonly #onChange: () => void;
  /** `undefined` until one is needed, so that the element can be made where wasm cannot run. */
  #given: Game | undefined;
  #seen = NOTHING;
  #arrival: Arrival | null = null;
  #isFollowing = false;
  #unsubscribe: (() => void) | undefined;
  /** Events wait their turn, so that they keep their order when a listener moves. */
  readonly #events: (() => void)[] = [];

  constructor(stage: Stage, onChange: () => void) {
    this.#stage = stage;
    this.#onChange = onChange;
  }

  get game(): Game {
    if (this.#given) return this.#given;
    const game = new Game("english");
    this.game = game;
    return game;
  }

  set game(game: Game) {
    if (game === this.#given) return;
    this.#given = game;
    if (this.#isFollowing) this.follow();
    this.#catchUp();
  }

  /** The variant shown, if there is a game yet. */
  get variant(): VariantId | undefined {
    return this.#given?.variant;
  }

  holds(game: Game): boolean {
    return game === this.#given;
  }

  /** Takes a game from the host, and reports its end unless that is the ending already shown. */
  adopt(game: Game): void {
    const before = JSON.stringify([this.#seen.start, this.#seen.history, this.#seen.outcome]);
    this.game = game;
    const { start, history, outcome } = this.#seen;
    if (!outcome || JSON.stringify([start, history, outcome]) === before) return;
    // Later, so that a listener added just after the game was set hears it too.
    queueMicrotask(() => this.holds(game) && this.#stage.emit("gameover", { outcome }));
  }

  get scene(): Scene {
    const { pieces, history } = this.#seen;
    const { inCheck, turn } = this.game;
    const general = ({ side, kinds }: Piece) => side === turn && kinds[0] === "general";
    const check = inCheck ? pieces.find(general)?.square : undefined;
    return { pieces, lastMove: history.at(-1), check };
  }

  follow(): void {
    const game = this.#given;
    if (game && !this.#isFollowing) this.#seen = snapshot(game);
    this.#isFollowing = true;
    this.#unsubscribe?.();
    this.#unsubscribe = game?.subscribe(() => this.#changed());
  }

  /** Lets go of the game, which may outlive the board. */
  leave(): void {
    this.#isFollowing = false;
    this.#unsubscribe?.();
  }

  play(move: Move, arrival: Arrival): void {
    this.#arrival = arrival;
    try {
      this.game.play(move);
    } finally {
      this.#arrival = null;
    }
  }

  /** Takes every move back, so that a host that holds the game still holds the one shown. */
  rewind(): void {
    const following = this.#isFollowing;
    this.leave();
    // The first undo may only lift a resignation.
    this.game.undo();
    while (this.game.undo());
    this.#catchUp();
    if (following) this.follow();
  }

  #changed(): void {
    const [before, arrival] = [this.#seen, this.#arrival];
    const idle = this.#events.length === 0;
    const { history, outcome } = this.game;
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
    const [before, after, arrival] = [this.#seen, snapshot(this.game), this.#arrival];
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
      const { inCheck } = this.game;
      this.#stage.say(backward ? speech.text.undone : speech.move(move, before.pieces, inCheck));
    }
    if (after.outcome && !before.outcome) this.#stage.say(speech.outcome(after.outcome));
    this.#onChange();
  }
}
