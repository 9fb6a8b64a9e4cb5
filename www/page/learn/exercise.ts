import { type Signal, signal } from "@preact/signals";
import { Game, type Move, type Side, type Square, type VariantId } from "hansu";
import type { Lesson, Step } from "../../games/lesson.ts";
import type { PlainMessageId } from "../i18n/catalogues.ts";

export type Standing =
  | { readonly kind: "asking" | "done" | "astray" }
  | { readonly kind: "replying"; readonly move: Move }
  | { readonly kind: "refuted"; readonly message: PlainMessageId };

interface Branch {
  readonly moves: readonly Move[];
  /** Why it fails, if it is a pitfall. */
  readonly message?: PlainMessageId;
}

const REFUTATION = { nodes: 30_000, seed: 1 };
/** The answer to a stray move, a move of the learner's, and the answer to that. */
const SHORTEST_REFUTATION = 3;

/** A lesson's step on a live game. Where the learner stands follows from the moves played. */
export class Exercise {
  readonly step: Step;
  readonly game: Game;
  readonly side: Side;
  readonly playsOutStrayMoves: boolean;
  readonly #branches: Signal<readonly Branch[]>;

  constructor(lesson: Lesson, index: number, listedIn: VariantId) {
    const step = lesson.steps[index] as Step;
    const variant = step.variant ?? lesson.playedAs ?? listedIn;
    // On a tour, the other side's passes must not end the game.
    const rules = { ...step.rules, ...(step.tour && { adjudicate: false }) };
    const game = new Game(variant, { rules, ...(step.fen && { fen: step.fen }) });
    this.playsOutStrayMoves = lesson.playsOutStrayMoves === true;
    const lines = step.lines ?? (step.tour ? [] : game.legalMoves().map(({ id }) => id));
    this.step = step;
    this.game = game;
    this.side = step.side ?? game.turn;
    this.#branches = signal([
      ...lines.map((line) => ({ moves: movesOf(game, line) })),
      ...(step.pitfalls ?? []).map(({ line, message }) => ({
        moves: movesOf(game, line),
        message,
      })),
    ]);
  }

  get standing(): Standing {
    if (this.step.tour) return this.#onTour();
    const [branch] = this.#followed();
    if (!branch) return { kind: "astray" };
    const move = branch.moves[this.game.history.length];
    if (!move)
      return branch.message ? { kind: "refuted", message: branch.message } : { kind: "done" };
    return move.side === this.side && !branch.message
      ? { kind: "asking" }
      : { kind: "replying", move };
  }

  /** The move to make now. There is none on a tour that can no longer be finished. */
  get hint(): Move | undefined {
    if (this.step.tour) return this.shortestTour()?.[0];
    return this.#followed()[0]?.moves[this.game.history.length];
  }

  /** The ringed squares that still matter. */
  get rings(): readonly Square[] {
    const { rings = [], tour } = this.step;
    if (tour) return targetsLeft(rings, this.game);
    return this.game.history.length === 0 ? rings : [];
  }

  get isOnPitfall(): boolean {
    return this.#followed()[0]?.message !== undefined;
  }

  get movesMade(): number {
    return this.game.history.filter(({ side }) => side === this.side).length;
  }

  /** Makes the moves of an earlier visit, as far as they follow the step. */
  resume(moves: readonly string[]): void {
    for (const move of moves) {
      if (!this.game.validate(move).legal) return;
      this.game.play(move);
      if (this.standing.kind === "astray") return void this.game.undo();
    }
  }

  /** Makes a pitfall of the stray move just played, with the engine's play until all is quiet. */
  async refute(signal?: AbortSignal): Promise<void> {
    const game = this.game.clone();
    const stray = game.history.length - 1;
    const goesOn = () =>
      game.history.length <= stray + SHORTEST_REFUTATION ||
      game.legalMoves().some(({ captures }) => captures.length > 0);
    while (!game.outcome && goesOn())
      game.play((await game.suggest({ ...REFUTATION, signal })).move);
    const taken = game.captured.slice(game.at(stray).captured.length);
    const lost = taken.filter(({ side }) => side === this.side).length;
    const message = lost > taken.length - lost ? "learn-loses-material" : "learn-chance-gone";
    this.#branches.value = [...this.#branches.value, { moves: game.history, message }];
  }

  /** The fewest moves that finish the tour from here, by breadth-first search. */
  shortestTour(): Move[] | undefined {
    const rings = this.step.rings ?? [];
    const queue = [{ game: this.game, moves: [] as Move[] }];
    const seen = new Set<string>();
    for (const { game, moves } of queue) {
      for (const move of game.legalMoves(this.#tourist(game)).filter(isTravel)) {
        const next = game.clone();
        next.play(move);
        const left = targetsLeft(rings, next);
        const key = `${move.to} ${left}`;
        if (next.inCheck || seen.has(key)) continue;
        if (left.length === 0) return [...moves, move];
        seen.add(key);
        next.play("pass");
        queue.push({ game: next, moves: [...moves, move] });
      }
    }
    return undefined;
  }

  #followed(): Branch[] {
    const { history } = this.game;
    return this.#branches.value.filter(({ moves }) =>
      history.every(({ id }, i) => id === moves[i]?.id),
    );
  }

  #onTour(): Standing {
    const { game } = this;
    const last = game.history.at(-1);
    if (!last || game.turn === this.side) return { kind: "asking" };
    const before = game.at(game.history.length - 1);
    if (last.from !== this.#tourist(before) || !isTravel(last)) return { kind: "astray" };
    if (this.rings.length === 0) return { kind: "done" };
    const pass = game.validate("pass");
    return pass.legal ? { kind: "replying", move: pass.move } : { kind: "astray" };
  }

  #tourist({ history }: Game): Square | undefined {
    return history.findLast(({ side }) => side === this.side)?.to ?? this.step.tour?.from;
  }
}

function movesOf(start: Game, line: string): Move[] {
  const game = start.clone();
  return line.split(" ").map((move) => game.play(move));
}

function targetsLeft(targets: readonly Square[], { history }: Game): Square[] {
  return targets.filter((square) => !history.some(({ captures }) => captures.includes(square)));
}

function isTravel({ kind }: Move): boolean {
  return kind === "plain" || kind === "carry";
}
