import catalogue from "../../generated/catalogues/board.json";
import {
  format,
  formatSquare,
  type Message,
  useCatalogue,
  withSquareNames,
} from "../../lib/messages.ts";
import type {
  Lang,
  Move,
  Outcome,
  Piece,
  PieceKind,
  Shape,
  Side,
  Square,
  VariantId,
} from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";
import type { Scene } from "../art/scene.ts";
import type { Settings } from "../attributes.ts";

// The element's words are in `locales/<language>/board.ftl`, beside the library's.
useCatalogue(catalogue);

/** Puts squares, pieces and moves into words, for the screen and for screen readers. */
export class Wording {
  readonly #variant: VariantId;
  readonly #lang: Lang;
  readonly #coordinates: Settings["coordinates"];
  /** The squares that have a second name in the game's own notation: Janggi's `d1` is `04`. */
  readonly #otherNames: ReadonlyMap<Square, string | undefined>;

  constructor({ variant, lang, coordinates }: Pick<Settings, "variant" | "lang" | "coordinates">) {
    this.#variant = variant.id;
    this.#lang = lang;
    this.#coordinates = coordinates;
    this.#otherNames = new Map(variant.board.squares.map((each) => [each.name, each.otherName]));
  }

  /** A message of board.ftl or terms.ftl. */
  text(id: string, args: Message["args"] = {}): string {
    return format(this.#lang, { id, args });
  }

  /** "a, b, c". Parts that are empty or false are left out. */
  list(parts: readonly (string | false | undefined)[]): string {
    return joined(parts, (earlier, last) => this.text("board-list", { earlier, last }));
  }

  /** "a and b". */
  #together(parts: readonly string[]): string {
    return joined(parts, (earlier, last) => this.text("board-and", { earlier, last }));
  }

  boardName(): string {
    return this.text("board-name", { game: this.text(`variant-${this.#variant}`) });
  }

  side(side: Side): string {
    const name = this.text(`side-${side}`);
    return side.length === 1 ? this.text("board-lettered-side", { name, letter: side }) : name;
  }

  kind(side: Side, kind: PieceKind): string {
    return this.text(`kind-${kind}`, { side });
  }

  /** A square with two names goes by the language's choice, unless the board is marked `algebraic`. */
  square(square: Square): string {
    const otherName = this.#otherNames.get(square);
    if (!otherName || this.#coordinates === "algebraic") return square;
    return formatSquare(this.#lang, square, otherName);
  }

  squares(squares: Iterable<Square>): string {
    return this.list([...squares].map((square) => this.square(square)));
  }

  /** Runs a call of the library, whose messages then name squares as this board's edge does. */
  withBoardNames<T>(call: () => T): T {
    if (this.#coordinates === "none") return call();
    if (this.#coordinates === "algebraic") return withSquareNames((square) => square, call);
    return withSquareNames((square) => this.#otherNames.get(square) ?? square, call);
  }

  figure({ side, kinds }: Figure): string {
    const names = kinds.map((kind) => this.kind(side, kind));
    return this.text("board-piece", { side: this.side(side), kinds: this.#together(names) });
  }

  /** The name of a grid cell: its square, its piece and its marks. */
  cell(square: Square, piece: Piece | undefined, scene: Scene): string {
    return this.list([
      this.square(square),
      piece ? this.figure(piece) : this.text("board-empty"),
      piece?.unmoved && this.text("board-unmoved"),
      scene.check === square && this.text("board-check"),
      scene.forced?.includes(square) && this.text("board-forced"),
      scene.targets?.has(square) && this.text("board-target"),
    ]);
  }

  move(move: Move, before: readonly Piece[], givesCheck: boolean): string {
    if (move.kind === "pass") return this.text("board-passed", { side: this.side(move.side) });
    if (move.kind === "withdrawal")
      return this.text("board-withdrew", { side: this.side(move.side) });
    const piece = this.figure({ side: move.side, kinds: move.pieces });
    const taken = before
      .filter(({ square }) => move.captures.includes(square))
      .map((each) =>
        this.text("board-piece-on", { piece: this.figure(each), square: this.square(each.square) }),
      );
    return this.list([
      this.text("board-moved", {
        piece,
        from: this.square(move.from),
        to: this.squares(move.path),
      }),
      taken.length > 0 && this.text("board-takes", { pieces: this.list(taken) }),
      move.kind === "stack" && this.text("board-stacks"),
      move.kind === "unstack" && this.text("board-unstacks"),
      move.crowns && this.text("board-crowned"),
      givesCheck && this.text("board-check"),
    ]);
  }

  /** "White wins: no moves left". */
  outcome(outcome: Outcome): string {
    return this.text("board-outcome", {
      result: this.#result(outcome),
      reason: this.reason(outcome),
    });
  }

  reason({ reason }: Outcome): string {
    return this.text(`ending-${reason}`);
  }

  #result({ winners, byPoints }: Outcome): string {
    const count = winners.length;
    if (count === 0) return this.text("board-draw");
    const sides = this.#together(winners.map((side) => this.side(side)));
    if (byPoints) return this.text("board-wins-on-points", { sides, count });
    return this.text("board-wins", { sides, count });
  }

  shape({ from, to }: Shape): string {
    if (!to) return this.text("board-ring", { square: this.square(from) });
    return this.text("board-arrow", { from: this.square(from), to: this.square(to) });
  }

  toMove(side: Side): string {
    return this.text("board-to-move", { side: this.side(side) });
  }

  /** Whose turn it is, where the pieces of each kind stand, and what is drawn. */
  position(pieces: readonly Piece[], turn?: Side, shapes: readonly Shape[] = []): string {
    const groups = new Map<string, Square[]>();
    for (const piece of pieces) {
      const name = this.figure(piece);
      groups.set(name, [...(groups.get(name) ?? []), piece.square]);
    }
    const places = [...groups].map(([piece, squares]) =>
      this.text("board-pieces-on", { piece, squares: this.squares(squares) }),
    );
    return joined(
      [turn && this.toMove(turn), ...places.sort(), ...shapes.map((shape) => this.shape(shape))],
      (earlier, last) => this.text("board-statements", { earlier, last }),
    );
  }
}

function joined(
  parts: readonly (string | false | undefined)[],
  join: (earlier: string, last: string) => string,
): string {
  const [first = "", ...rest] = parts.filter((part): part is string => Boolean(part));
  return rest.reduce((earlier, last) => join(earlier, last), first);
}
