import type { Game } from "../lib/index.ts";
import type { Move, Piece, PieceKind, Route, Square } from "../lib/types.ts";
import type { Figure } from "./art/look.ts";
import type { TargetKind } from "./scene.ts";

/** A legal move, and one of the routes that make it. */
export interface Way {
  readonly move: Move;
  readonly route: Route;
}

/** A move being entered: the piece picked up, and the legal moves that still fit. */
export class Entry {
  readonly piece: Piece;
  readonly pass: Move | undefined;
  /** The landings made so far in a capture entered jump by jump. */
  readonly hops: Square[] = [];
  /** The member of a stack that leaves, or `null` for both together. */
  member: PieceKind | null = null;
  #ways: readonly Way[];

  constructor(game: Game, piece: Piece) {
    const moves = game.legalMoves(piece.square);
    this.piece = piece;
    this.pass = moves.find(({ kind }) => kind === "pass");
    this.#ways = moves
      .filter(({ kind }) => kind !== "pass")
      .flatMap((move) => game.routes(move).map((route) => ({ move, route })));
  }

  /** Where the piece is now. */
  get square(): Square {
    return this.hops.at(-1) ?? this.piece.square;
  }

  get figure(): Figure {
    return this.member ? { side: this.piece.side, kinds: [this.member] } : this.piece;
  }

  /** The ways to pick a stack up: together, then each unlike member. Empty for a single piece. */
  get members(): (PieceKind | null)[] {
    return this.piece.kinds.length > 1 ? [null, ...new Set(this.piece.kinds)] : [];
  }

  /** The way as far as it has been entered. */
  get soFar(): Way | undefined {
    const [way] = this.#ways;
    const count = this.hops.length;
    if (!way || count === 0) return undefined;
    const captures = way.route.captures.slice(0, count);
    return { move: way.move, route: { path: [...this.hops], captures } };
  }

  /** Where the piece could go, whichever member is chosen. */
  get reach(): Square[] {
    return this.#ways.map(({ move }) => move.to);
  }

  markOf(member: PieceKind | null): TargetKind {
    if (member) return member === this.piece.kinds[0] ? "first" : "second";
    return this.members.length > 0 ? "together" : "move";
  }

  targets(): Map<Square, TargetKind> {
    const targets = new Map<Square, TargetKind>();
    for (const { move, route } of this.#open()) {
      const mark = this.markOf(move.kind === "unstack" ? (move.pieces[0] ?? null) : null);
      targets.set(move.to, mark).set(route.path[this.hops.length] ?? move.to, mark);
    }
    targets.delete(this.square);
    return targets;
  }

  /** The moves that a click on the square finishes, one way for each. */
  endingAt(square: Square): Way[] {
    const next = this.#through(square);
    const ways =
      next.length > 0
        ? next.filter(({ route }) => route.path.length === this.hops.length + 1)
        : this.#open().filter(({ move }) => move.to === square);
    return ways.filter((way, index) => ways.findIndex(({ move }) => move === way.move) === index);
  }

  /** Makes one jump, if the square is a next landing. */
  hop(square: Square): boolean {
    const next = this.#through(square);
    if (next.length === 0) return false;
    this.#ways = next;
    this.hops.push(square);
    return true;
  }

  #through(square: Square): Way[] {
    return this.#open().filter(({ route }) => route.path[this.hops.length] === square);
  }

  /** The chosen member's ways. With none chosen, also those to where the whole cannot go. */
  #open(): Way[] {
    const leaves = ({ move }: Way) => move.kind === "unstack";
    if (this.member) {
      return this.#ways.filter((way) => leaves(way) && way.move.pieces[0] === this.member);
    }
    const whole = new Set(this.#ways.filter((way) => !leaves(way)).map(({ move }) => move.to));
    return this.#ways.filter((way) => !leaves(way) || !whole.has(way.move.to));
  }
}
