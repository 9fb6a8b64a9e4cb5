/**
 * A game's start and moves, which JavaScript owns.
 *
 * Finalizers never run inside a synchronous loop and wasm memory never shrinks, so the wasm keeps
 * only a fixed number of games, as a cache. One that has lost its slot is replayed into another.
 */

import type { Ending, Origin } from "../generated/types.ts";
import { frozen } from "./frozen.ts";
import type { GameOptions, Move, Piece, VariantId } from "./types.ts";
import { core } from "./wasm.ts";

const SLOTS = 256;
/** The ticket of the state in each slot. */
const holders: number[] = [];
let tickets = 0;

/** Each variant's moves by key. Moves are frozen, so all games share them. */
const interned = new Map<VariantId, Map<number, Move>>();

let words = new Uint32Array(0);

/** Starts a game in the slot that has been taken for longest, and returns its ticket. */
function open(variant: string, options: GameOptions): number {
  core().open(tickets % SLOTS, variant, options);
  holders[tickets % SLOTS] = tickets;
  return tickets++;
}

/** The moves of a variant that have been described so far, by key. */
export function knownMoves(variant: VariantId): Map<number, Move> {
  let known = interned.get(variant);
  if (!known) {
    known = new Map();
    interned.set(variant, known);
  }
  return known;
}

/** Its methods throw what the wasm throws. */
export class State {
  readonly origin: Origin;
  readonly moves: Move[];
  ending: Ending | undefined;
  private readonly known: Map<number, Move>;
  private ticket = -1;
  /** The legal moves after so many plies, if describing them was slow: they have no keys. */
  private listed: { readonly plies: number; readonly moves: readonly Move[] } | undefined;

  /** `moves` must be legal from `origin`. Nothing is replayed until it is needed. */
  constructor(origin: Origin, moves: Move[] = [], ending?: Ending) {
    this.origin = origin;
    this.moves = moves;
    this.ending = ending;
    this.known = knownMoves(origin.variant);
  }

  static create(variant: string, options: GameOptions): State {
    const ticket = open(variant, options);
    const slot = ticket % SLOTS;
    const state = new State(frozen(core().origin(slot)));
    state.ticket = ticket;
    for (let ply = 0, opening = core().status(slot) >> 8; ply < opening; ply++) {
      state.moves.push(frozen(core().describe_played(slot, ply)));
    }
    return state;
  }

  /** The slot that holds this game now. */
  get slot(): number {
    if (holders[this.ticket % SLOTS] !== this.ticket) this.replay();
    return this.ticket % SLOTS;
  }

  private replay(): void {
    const { variant, rules, fen } = this.origin;
    this.ticket = open(variant, { rules, fen });
    for (const move of this.moves) core().play(this.ticket % SLOTS, move.id);
    if (this.ending) this.declare(this.ending);
  }

  get status(): number {
    return core().status(this.slot);
  }

  get isOver(): boolean {
    return (this.status & 1) !== 0;
  }

  /** A separate state with only the first `ply` moves. */
  at(ply: number): State {
    return new State(this.origin, this.moves.slice(0, ply));
  }

  clone(): State {
    return new State(this.origin, this.moves.slice(), this.ending);
  }

  /** The pieces after `ply` moves. */
  pieces(ply = this.moves.length): Piece[] {
    return core().pieces(this.slot, ply);
  }

  legalMoves(): Move[] {
    if (this.listed?.plies === this.moves.length && !this.ending) return this.listed.moves.slice();
    const { known, slot } = this;
    const at = core().legal_keys(slot) >>> 2;
    // A view goes empty when the memory grows.
    if (words.length === 0) words = new Uint32Array(core().memory.buffer);
    const count = words[at] as number;
    const moves = new Array<Move>(count);
    let unknown: number[] | undefined;
    for (let place = 0; place < count; place++) {
      const move = known.get(words[at + 1 + place] as number);
      if (move) moves[place] = move;
      else if (unknown) unknown.push(place);
      else unknown = [place];
    }
    if (unknown) {
      const keys = unknown.map((place) => words[at + 1 + place] as number);
      const described = frozen(core().describe_legal(slot, Uint32Array.from(unknown)));
      unknown.forEach((place, index) => {
        moves[place] = this.remember(keys[index] as number, described[index] as Move);
      });
      if (keys.includes(0)) this.listed = { plies: this.moves.length, moves: moves.slice() };
    }
    return moves;
  }

  private remember(key: number, move: Move): Move {
    if (key !== 0) this.known.set(key, move);
    return move;
  }

  play(text: string): Move {
    const { slot, moves } = this;
    const key = core().play(slot, text);
    const move =
      this.known.get(key) ?? this.remember(key, frozen(core().describe_played(slot, moves.length)));
    moves.push(move);
    return move;
  }

  undo(): Move | null {
    core().undo(this.slot);
    const declared = this.ending;
    this.ending = undefined;
    if (declared) return null;
    if (this.listed?.plies === this.moves.length) this.listed = undefined;
    return this.moves.pop() ?? null;
  }

  declare(ending: Ending): void {
    const { slot, moves } = this;
    core().declare(slot, ending.reason, "side" in ending ? ending.side : "");
    // Where the others play on, the loser's withdrawal is a move.
    if (this.isOver) this.ending = ending;
    else moves.push(frozen(core().describe_played(slot, moves.length)));
  }
}
