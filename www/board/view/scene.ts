/** What the canvas shows. State in, picture out: nothing that draws knows a rule. */

import type { Move, Piece, Square } from "../../lib/types.ts";
import type { Figure } from "../art/drawing.ts";
import type { Point } from "../art/layout.ts";
import type { Shape } from "../types.ts";

/** `first` and `second` are the moves of one member of a stack; `losing` ones lose on the spot. */
export type TargetKind = "move" | "together" | "first" | "second" | "stack" | "losing";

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
  /** The way that the selected piece has come, or would go. */
  readonly trail?: readonly Square[];
  readonly shapes?: readonly Shape[];
}

/** A scene at one instant, with a piece in the hand or in the air. */
export interface Frame extends Scene {
  readonly hover?: Square | undefined;
  readonly opacity?: ReadonlyMap<Square, number>;
  readonly flying?: { readonly figure: Figure; readonly at: Point; readonly size: number };
}
