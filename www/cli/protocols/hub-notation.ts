/**
 * Positions and moves in the Hub protocol. Scan defines them for the 10×10 board, and pydraughts for
 * the others.
 */

import { Game, type Move, type Piece, type Side, type Square, type Variant, writeFen } from "hansu";
import { CommandError } from "../command.ts";
import { lang, message } from "../messages.ts";

export class HubNotation {
  readonly #variant: Variant;
  /** `W` is the side that opens the game, whatever its colour. */
  readonly #sides: { W: Side; B: Side };
  /** A position lists the squares row by row from the top left, as that side sees the board. */
  readonly #listed: Square[];
  readonly #numbers = new Map<Square, number>();

  constructor(variant: Variant) {
    const { squares, rotations } = variant.board;
    const [first, second] = variant.sides as [Side, Side];
    this.#variant = variant;
    this.#sides = { W: first, B: second };
    this.#listed = squares.map(({ name }) => name);
    if (rotations.some(({ side, degrees }) => side === first && degrees === 180)) {
      this.#listed.reverse();
    }
    // Lettered squares are numbered row by row from a1.
    for (const [index, { name }] of squares.toSorted((a, b) => b.y - a.y || a.x - b.x).entries()) {
      this.#numbers.set(name, Number(name) || index + 1);
    }
  }

  /** The usual start, or the position in a text such as `Wbbbb…eeee…wwww`. */
  newGame(position?: string): Game {
    const { id } = this.#variant;
    if (position === undefined) return new Game(id, { lang });
    const count = this.#listed.length;
    if (!/^[WB][wbWBe]*$/.test(position) || position.length !== 1 + count) {
      throw new CommandError(message("cli-hub-position", { count }));
    }
    const sideOf = (letter: string) => this.#sides[letter.toUpperCase() as "W" | "B"];
    const pieces = this.#listed.flatMap((square, index): Piece[] => {
      const letter = position.charAt(1 + index);
      const kind = "WB".includes(letter) ? "king" : "man";
      return letter === "e" ? [] : [{ square, side: sideOf(letter), kinds: [kind] }];
    });
    return new Game(id, { fen: writeFen(id, { pieces, turn: sideOf(position.charAt(0)) }), lang });
  }

  /** `32-28`, or a capture's start, its end and every piece taken: `28x19x23`. */
  write({ from, to, captures }: Move): string {
    const numberOf = (square: Square) => this.#numbers.get(square) as number;
    const taken = captures.map(numberOf).sort((a, b) => a - b);
    return [numberOf(from), numberOf(to), ...taken].join(taken.length > 0 ? "x" : "-");
  }

  /** The legal move that a text means. Its captures may come in any order, or be left out. */
  read(game: Game, text: string): Move {
    const [from, to, ...taken] = text.split(/[-x]/).map(Number);
    const wanted = [from, to, ...taken.sort((a, b) => a - b)].join();
    const legal = game.legalMoves();
    const fitting = legal.filter((move) => {
      const numbers = this.write(move).split(/[-x]/);
      return (taken.length > 0 ? numbers : numbers.slice(0, 2)).join() === wanted;
    });
    const [move] = fitting;
    if (move && (fitting.length === 1 || taken.length > 0)) return move;
    if (legal.length === 0) throw new CommandError(message("cli-no-legal-move"));
    const moves = legal.map((each) => this.write(each)).join(" ");
    throw new CommandError(message("cli-legal-moves", { moves }));
  }
}
