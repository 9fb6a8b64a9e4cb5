import type { State } from "./state.ts";
import type { Piece, PieceKind, Side } from "./types.ts";
import { core } from "./wasm.ts";

/** What stood on each square that a move captured on, in the order of play. */
export function capturedPieces(state: State): { side: Side; kind: PieceKind }[] {
  return state.moves.flatMap(({ captures }, ply) => {
    if (captures.length === 0) return [];
    const pieces: Piece[] = JSON.parse(core().pieces(state.slot, ply));
    return captures
      .flatMap((square) => pieces.filter((piece) => piece.square === square))
      .flatMap(({ side, kinds }) => kinds.map((kind) => ({ side, kind })));
  });
}
