import type { State } from "./state.ts";
import type { PieceKind, Side } from "./types.ts";

/** What stood on each square that a move captured on, in the order of play. */
export function capturedPieces(state: State): { side: Side; kind: PieceKind }[] {
  return state.moves.flatMap(({ captures }, ply) => {
    if (captures.length === 0) return [];
    const pieces = state.pieces(ply);
    return captures
      .flatMap((square) => pieces.filter((piece) => piece.square === square))
      .flatMap(({ side, kinds }) => kinds.map((kind) => ({ side, kind })));
  });
}
