/** What the editor's palette offers. The element and the page each render this in their own way. */

import type { Game } from "hansu";
import type { Brush } from "../board/types.ts";
import { variantInfo } from "./variant-info.ts";

export type PieceBrush = Extract<Brush, object>;

export interface Tool {
  /** Names the tool's texts. */
  readonly id: "move" | "erase" | "unmoved";
  readonly brush: Brush;
}

export interface Palette {
  /** For each side that plays, a brush for each kind of piece. */
  readonly pieces: readonly (readonly PieceBrush[])[];
  readonly tools: readonly Tool[];
  /** Whether there is a switch that puts pieces on top of their friends. */
  readonly hasStackSwitch: boolean;
}

export function paletteOf({ variant, sides }: Pick<Game, "variant" | "sides">): Palette {
  const { kinds, stacks } = variantInfo(variant);
  const tools: Tool[] = [
    { id: "move", brush: null },
    { id: "erase", brush: "erase" },
  ];
  // A piece is marked as unmoved only so that it cannot stack yet.
  if (stacks) tools.push({ id: "unmoved", brush: "unmoved" });
  const pieces = sides.map((side) => kinds.map((kind) => ({ side, kind })));
  return { pieces, tools, hasStackSwitch: stacks };
}

/** Whether two brushes are the same button of the palette, whatever the stack switch says. */
export function isSameBrush(a: Brush, b: Brush): boolean {
  return isPiece(a) && isPiece(b) ? a.side === b.side && a.kind === b.kind : a === b;
}

/** A brush with the stack switch on or off. That changes only a piece's brush. */
export function withStackSwitch(brush: Brush, stack: boolean): Brush {
  return isPiece(brush) ? { ...brush, stack } : brush;
}

function isPiece(brush: Brush): brush is PieceBrush {
  return typeof brush === "object" && brush !== null;
}
