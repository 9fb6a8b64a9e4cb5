/** What the canvas shows. The code that paints it needs to know no rule. */

import type { Move, Piece, Square } from "../../lib/types.ts";
import type { Point } from "../../shared/geometry.ts";
import type { Figure } from "../art/drawing.ts";
import type { TargetKind } from "../art/marks.ts";
import type { Shape } from "../types.ts";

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
