import type { Move, Piece, Route, Square } from "../../lib/types.ts";
import { between, distance } from "../../shared/geometry.ts";
import { centreOf, type Layout } from "../art/layout.ts";
import type { Frame } from "../art/scene.ts";

/** A move being played out, jump by jump. */
export interface MoveAnimation {
  readonly move: Move;
  readonly route: Route;
  /** The pieces before the move. */
  readonly before: readonly Piece[];
  /** How many of the jumps need no animation, since the user has entered them one by one. */
  readonly jumpsShown: number;
  /** Whether the move is being taken back. */
  readonly backward: boolean;
}

const ease = (t: number) => t * t * (3 - 2 * t);

export function durationOf({ route, jumpsShown, backward }: MoveAnimation): number {
  const legs = route.path.length - jumpsShown;
  return Math.min(legs * (legs > 1 ? 260 : 220), 1800) / (backward ? 1.6 : 1);
}

/** The picture when `progress`, from 0 to 1, of the animation has passed. */
export function frameOf(animation: MoveAnimation, progress: number, layout: Layout): Frame {
  const { move, route, before, jumpsShown } = animation;
  const stops = [move.from, ...route.path].map((square) => centreOf(layout, square));
  const legs = route.path.length;
  const position =
    jumpsShown + (animation.backward ? 1 - progress : progress) * (legs - jumpsShown);
  const leg = Math.min(Math.floor(position), legs - 1);
  const share = ease(position - leg);
  const [start = { x: 0, y: 0 }, end = start] = stops.slice(leg);

  const opacity = new Map<Square, number>();
  route.captures.forEach((square, index) => {
    const gone = index < leg ? 1 : index === leg ? Math.max(0, share * 2 - 1) : 0;
    // Jumped pieces stay faintly to the end, so that the whole capture can be followed.
    opacity.set(square, 1 - gone * (legs > 1 ? 0.7 : 1));
  });
  const hops = legs > 1 || (route.captures.length > 0 && route.captures[0] !== move.to);
  const lift = Math.sin(share * Math.PI) * (hops ? 0.22 : Math.min(0.1, distance(start, end) / 30));
  const at = between(start, end, share);
  return {
    pieces: before.flatMap((piece) =>
      piece.square === move.from ? leftBehind(piece, move) : piece,
    ),
    opacity,
    lastMove: animation.backward ? undefined : move,
    flying: {
      from: move.from,
      figure: { side: move.side, kinds: move.pieces },
      at: { x: at.x, y: at.y - lift * 0.6 },
      size: 1 + lift,
    },
  };
}

/** What stays on the starting square: the other member of a stack, if one left. */
export function leftBehind(piece: Piece, move: Pick<Move, "pieces">): Piece[] {
  const kinds = [...piece.kinds];
  for (const kind of move.pieces) kinds.splice(kinds.indexOf(kind), 1);
  return kinds.length > 0 ? [{ ...piece, kinds }] : [];
}
