/** What a board shows. The code that paints it needs to know no rule. */

import type { Game } from "../../lib/game.ts";
import type { Move, Piece, Square } from "../../lib/types.ts";
import type { Point } from "../../shared/geometry.ts";
import { variantInfo } from "../../shared/variant-info.ts";
import type { Shape } from "../types.ts";
import type { Figure } from "./drawing.ts";
import { drawingOf } from "./drawings.ts";
import type { TargetKind } from "./marks.ts";

export interface Scene {
  readonly pieces: readonly Piece[];
  readonly lastMove?: Move | undefined;
  readonly check?: Square | undefined;
  readonly selected?: Square | undefined;
  readonly targets?: ReadonlyMap<Square, TargetKind>;
  /** The pieces that must capture. */
  readonly forced?: readonly Square[];
  /** The pieces jumped in a capture that is still being entered. */
  readonly jumped?: readonly Square[];
  /** The squares by which the selected piece has come, or would go. */
  readonly trail?: readonly Square[];
  readonly shapes?: readonly Shape[];
}

/** A scene at one instant, with the piece that is being dragged or animated. */
export interface Frame extends Scene {
  readonly hover?: Square | undefined;
  readonly opacity?: ReadonlyMap<Square, number>;
  readonly flying?: {
    readonly from: Square;
    readonly figure: Figure;
    readonly at: Point;
    readonly size: number;
  };
}

/** A game's position, with its last move and any check. */
export function sceneOf({ variant, pieces, history, inCheck, turn }: Game): Scene {
  const { glowsInCheck } = drawingOf(variantInfo(variant));
  const glows = ({ side, kinds }: Piece) => side === turn && kinds[0] === glowsInCheck;
  const check = inCheck ? pieces.find(glows)?.square : undefined;
  return { pieces, lastMove: history.at(-1), check };
}
