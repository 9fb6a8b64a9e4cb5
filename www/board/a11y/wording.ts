import type { Lang, Move, Outcome, Piece, PieceKind, Side, Square } from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";
import { CAMPS } from "../art/layout.ts";
import type { Scene } from "../view/scene.ts";
import { TEXT, type Text } from "../text.ts";

const list = (parts: readonly unknown[]) => parts.filter(Boolean).join(", ");

/** A Janggi point by its row and file: `d1` is `04`. */
export const koreanPoint = (square: Square): string =>
  `${(11 - Number(square.slice(1))) % 10}${square.charCodeAt(0) - 96}`;

/** Puts squares, pieces and moves into words. */
export class Speech {
  readonly text: Text;
  readonly #korean: boolean;

  /** With `koreanSquares`, a Janggi point is read as its row and file, as Korean players do. */
  constructor(lang: Lang, koreanSquares: boolean) {
    this.text = TEXT[lang];
    this.#korean = koreanSquares;
  }

  side(side: Side): string {
    return this.text.sides[side] ?? `${this.text.camps[CAMPS.indexOf(side)]} (${side})`;
  }

  kind(side: Side, kind: PieceKind): string {
    return side === "han" && kind === "soldier" ? this.text.hanSoldier : this.text.kinds[kind];
  }

  square(square: Square): string {
    return this.#korean ? koreanPoint(square) : square;
  }

  squares(squares: Iterable<Square>): string {
    return list([...squares].map((square) => this.square(square)));
  }

  figure({ side, kinds }: Figure): string {
    return `${this.side(side)} ${kinds.map((kind) => this.kind(side, kind)).join(this.text.and)}`;
  }

  cell(square: Square, piece: Piece | undefined, scene: Scene): string {
    const { text } = this;
    return list([
      this.square(square),
      piece ? this.figure(piece) : text.empty,
      piece?.unmoved && text.unmoved,
      scene.check === square && text.check,
      scene.forced?.includes(square) && text.forced,
      scene.targets?.has(square) && text.target,
    ]);
  }

  move(move: Move, before: readonly Piece[], check: boolean): string {
    const { text } = this;
    if (move.kind === "pass") return text.passed(this.side(move.side));
    const who = this.figure({ side: move.side, kinds: move.pieces });
    const taken = before
      .filter(({ square }) => move.captures.includes(square))
      .map((piece) => `${this.figure(piece)} ${this.square(piece.square)}`);
    return list([
      text.moved(who, this.square(move.from), this.squares(move.path)),
      taken.length > 0 && text.takes(list(taken)),
      move.kind === "stack" && text.stacks,
      move.kind === "unstack" && text.unstacks,
      move.crowns && text.crowned,
      check && text.check,
    ]);
  }

  outcome({ winners, reason, byPoints }: Outcome): string {
    const { text } = this;
    const sides = winners.map((side) => this.side(side)).join(text.and);
    const result = sides ? text.wins(sides, winners.length > 1, byPoints) : text.draw;
    return `${result}: ${text.reasons[reason]}`;
  }

  position(pieces: readonly Piece[], turn: Side): string {
    const groups = new Map<string, Square[]>();
    for (const piece of pieces) {
      const name = this.figure(piece);
      groups.set(name, [...(groups.get(name) ?? []), piece.square]);
    }
    const parts = [...groups].map(([name, squares]) => `${name}: ${this.squares(squares)}`);
    return [this.text.toMove(this.side(turn)), ...parts.sort()].join(". ");
  }
}
