/** Stands in for the library's records until it has them. */

import { type Game, HansuError } from "../lib/index.ts";
import type { Move, VariantId } from "../lib/types.ts";

export interface RecordNode {
  move: Move | null;
  comment: string;
  marks: string[];
  parent: RecordNode | null;
  children: RecordNode[];
  game(): Game;
}

export class GameRecord {
  declare variant: VariantId;
  declare tags: Record<string, string>;
  declare root: RecordNode;
  declare game: () => Game;
}

export function readGames(
  _text: string,
  _options: object,
): {
  games: GameRecord[];
  errors: { game: number; line: number; column: number; message: string }[];
} {
  throw new HansuError("bad-record", "Records cannot be read yet.");
}
