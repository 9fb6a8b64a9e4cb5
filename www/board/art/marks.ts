/** The marks that guide a player. Each has a shape of its own, so none relies on colour. */

import type { CommonColours } from "./colours.ts";
import {
  black,
  type Context2D,
  fill,
  oval,
  polyline,
  radial,
  rounded,
  stroke,
  white,
} from "./primitives.ts";

/** `first` and `second` are the moves of one member of a stack; `losing` ones lose on the spot. */
export type TargetKind = "move" | "together" | "first" | "second" | "stack" | "losing";

export const MEMBER_COLOURS = { first: "#1659c7", second: "#a3179b" };

/** A triangle that points to the half of the stack that leaves: left for -1, and right for 1. */
const wedge = (direction: number) =>
  polyline(
    [
      { x: 0.16 * direction, y: 0 },
      { x: -0.11 * direction, y: -0.15 },
      { x: -0.11 * direction, y: 0.15 },
    ],
    true,
  );

function cross(reach: number, slanted: boolean): Path2D {
  const lean = slanted ? reach : 0;
  const path = polyline([
    { x: -reach, y: -lean },
    { x: reach, y: lean },
  ]);
  path.addPath(
    polyline([
      { x: lean, y: -reach },
      { x: -lean, y: reach },
    ]),
  );
  return path;
}

/** A ring with a pale edge, which shows on any ground. */
export function paintRing(ctx: Context2D, radius: number, colour: string, width = 0.055): void {
  stroke(ctx, oval(0, 0, radius), white(0.6), width + 0.03);
  stroke(ctx, oval(0, 0, radius), colour, width);
}

/** Marks a target. `around` is the radius of the piece on it, if there is one. */
export function paintTarget(
  ctx: Context2D,
  kind: TargetKind,
  around: number | null,
  colours: CommonColours,
) {
  const member = kind === "first" || kind === "second";
  const special = { losing: colours.warning, stack: colours.selected }[kind as string];
  const colour = member ? MEMBER_COLOURS[kind] : (special ?? colours.target);
  if (around !== null) {
    if (kind === "stack") ctx.setLineDash([0.1, 0.13]);
    paintRing(ctx, around + 0.02, colour);
    ctx.setLineDash([]);
    if (kind === "move") return;
    ctx.translate(around * 0.72, -around * 0.72);
    ctx.scale(0.7, 0.7);
    fill(ctx, oval(0, 0, 0.25), "#fff");
    stroke(ctx, oval(0, 0, 0.25), colour, 0.03);
  }
  if (kind === "losing" || kind === "stack") {
    stroke(ctx, cross(kind === "stack" ? 0.14 : 0.11, kind === "losing"), colour, 0.07);
    return;
  }
  const mark = member
    ? wedge(kind === "first" ? -1 : 1)
    : kind === "together"
      ? rounded(-0.13, -0.13, 0.26, 0.26, 0.04)
      : oval(0, 0, 0.14);
  stroke(ctx, mark, white(0.55), 0.05);
  ctx.globalAlpha = 0.85;
  fill(ctx, mark, colour);
}

/** Tints a cell, or lays a disc under a point. */
export function paintTint(
  ctx: Context2D,
  cell: boolean,
  radius: number,
  colour: string,
  alpha: number,
) {
  ctx.globalAlpha = alpha;
  fill(ctx, cell ? rounded(-0.5, -0.5, 1, 1, 0) : oval(0, 0, radius), colour);
  ctx.globalAlpha = 1;
}

/** Four corners, like a viewfinder's. */
export function paintCorners(ctx: Context2D, reach: number, colour: string): void {
  const path = new Path2D();
  for (const x of [-reach, reach]) {
    for (const y of [-reach, reach]) {
      path.addPath(
        polyline([
          { x: x * 0.55, y },
          { x, y },
          { x, y: y * 0.55 },
        ]),
      );
    }
  }
  stroke(ctx, path, white(0.7), 0.085);
  stroke(ctx, path, colour, 0.05);
}

export function paintCheck(ctx: Context2D, radius: number, colour: string): void {
  const glow = radial(ctx, 0, 0, radius + 0.32, colour, colour, colour, "rgba(255,60,30,0)");
  fill(ctx, oval(0, 0, radius + 0.32), glow);
  stroke(ctx, oval(0, 0, radius + 0.05), white(0.9), 0.025);
}

export function paintTrail(ctx: Context2D, path: Path2D, colour: string): void {
  ctx.save();
  ctx.setLineDash([0.001, 0.19]);
  stroke(ctx, path, black(0.35), 0.135);
  stroke(ctx, path, colour, 0.1);
  ctx.restore();
}
