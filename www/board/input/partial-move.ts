import type { Game } from "../../lib/game.ts";
import type { Move, Piece, PieceKind, Route, Square } from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";
import type { TargetKind } from "../art/marks.ts";

/** A legal move, and one of the routes that make it. */
export interface RoutedMove {
  readonly move: Move;
  readonly route: Route;
}

/** A move being entered: the piece picked up, and the legal moves that still fit. */
export class PartialMove {
  readonly piece: Piece;
  readonly pass: Move | undefined;
  /** The landings made so far in a move entered jump by jump. */
  readonly hops: Square[] = [];
  /** The member of a stack that leaves, or `null` for both together. */
  member: PieceKind | null = null;
  readonly #game: Game;
  readonly #moves: readonly Move[];
  #candidates: readonly RoutedMove[];

  constructor(game: Game, piece: Piece) {
    const moves = game.legalMoves(piece.square);
    this.piece = piece;
    this.pass = moves.find(({ kind }) => kind === "pass");
    this.#game = game;
    this.#moves = moves.filter(({ kind }) => kind !== "pass");
    this.#candidates = this.#routed(this.#moves, []);
  }

  /** The moves with their routes that begin with `hops`: at least one through each next landing. */
  #routed(moves: Iterable<Move>, hops: readonly Square[]): RoutedMove[] {
    return [...moves].flatMap((move) =>
      this.#game
        .routesAfter(move, hops)
        .filter(({ path }) => hops.every((hop, index) => path[index] === hop))
        .map((route) => ({ move, route })),
    );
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

  /** A move that fits, with its route cut to the hops made so far. */
  get soFar(): RoutedMove | undefined {
    const [candidate] = this.#candidates;
    const count = this.hops.length;
    if (!candidate || count === 0) return undefined;
    const captures = candidate.route.captures.slice(0, count);
    return { move: candidate.move, route: { path: [...this.hops], captures } };
  }

  /** The move that stops where the piece is now, if the rules let it stop there. */
  get stop(): RoutedMove | undefined {
    return this.#candidates.find(({ route }) => route.path.length === this.hops.length);
  }

  /** How the targets of a member, or of the whole piece, are marked. */
  markOf(member: PieceKind | null): TargetKind {
    if (member) return member === this.piece.kinds[0] ? "first" : "second";
    return this.members.length > 0 ? "together" : "move";
  }

  /** The squares to mark: where each move ends, and its next landing. */
  targets(): Map<Square, TargetKind> {
    const targets = new Map<Square, TargetKind>();
    const mark = this.markOf(this.member);
    for (const { move, route } of this.#ofMember()) {
      targets.set(move.to, mark).set(route.path[this.hops.length] ?? move.to, mark);
    }
    targets.delete(this.square);
    return targets;
  }

  /** The moves that end on the square, each with one of its routes. */
  endingAt(square: Square): RoutedMove[] {
    const next = this.#through(square);
    const candidates =
      next.length > 0
        ? next.filter(({ route }) => route.path.length === this.hops.length + 1)
        : this.#ofMember().filter(({ move }) => move.to === square);
    return candidates.filter(
      (candidate, index) => candidates.findIndex(({ move }) => move === candidate.move) === index,
    );
  }

  /** With the whole stack picked up, the moves by which one member could go to the square. */
  unstackingTo(square: Square): RoutedMove[] {
    if (this.member) return [];
    return this.#candidates.filter(({ move }) => move.kind === "unstack" && move.to === square);
  }

  /** Makes one jump, if the square is a next landing from which the move can go on. */
  hop(square: Square): boolean {
    const path = [...this.hops, square];
    let next = this.#through(square);
    // A capture's routes are known only one landing ahead.
    if (next[0]?.move.captures.length) {
      next = this.#routed(new Set(next.map(({ move }) => move)), path);
    }
    const mayStop = next.some(({ route }) => route.path.length === path.length);
    const candidates = [...next, ...(mayStop ? this.#oneHopAfter(path) : [])];
    if (!candidates.some(({ route }) => route.path.length > path.length)) return false;
    this.#candidates = candidates;
    this.hops.push(square);
    return true;
  }

  /**
   * The moves that end one hop after `path`. They are asked for one by one, because a marble may
   * take any chain of hops, and `game.routes` lists only the shortest.
   */
  #oneHopAfter(path: readonly Square[]): RoutedMove[] {
    return this.#moves
      .filter(({ to, captures }) => captures.length === 0 && !path.includes(to))
      .map((move) => ({ move, route: { path: [...path, move.to], captures: [] } }))
      .filter(
        ({ route }) => this.#game.validate([this.piece.square, ...route.path].join("-")).legal,
      );
  }

  /** The candidates whose next landing is that square. */
  #through(square: Square): RoutedMove[] {
    return this.#ofMember().filter(({ route }) => route.path[this.hops.length] === square);
  }

  /** The candidates of the chosen member, or of the whole piece. */
  #ofMember(): RoutedMove[] {
    return this.#candidates.filter(
      ({ move }) => (move.kind === "unstack" ? move.pieces[0] : null) === this.member,
    );
  }
}
