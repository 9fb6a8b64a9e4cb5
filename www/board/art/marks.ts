/** The marks that guide a player. Each has a shape of its own, so none relies on colour. */

import type { CommonColours } from "./colours.ts";
import { black, oval, polygon, radial, rectangle, rounded, white } from "./primitives.ts";
import type { Path, Surface } from "./surface.ts";

/** `first` and `second` are the moves of one member of a stack; `losing` ones lose on the spot. */
export type TargetKind = "move" | "together" | "first" | "second" | "stack" | "losing";

export const MEMBER_COLOURS = { first: "#1659c7", second: "#a3179b" };

/** A triangle that points to the half of the stack that leaves: left for -1, and right for 1. */
const wedge = (direction: number) =>
  polygon([
    { x: 0.16 * direction, y: 0 },
    { x: -0.11 * direction, y: -0.15 },
    { x: -0.11 * direction, y: 0.15 },
  ]);

function cross(reach: number, slanted: boolean): Path {
  const lean = slanted ? reach : 0;
  return `M${[-reach, -lean, reach, lean]}M${[lean, -reach, -lean, reach]}`;
}

/** A ring with a pale edge, which shows on any ground. */
export function paintRing(surface: Surface, radius: number, colour: string, width = 0.055): void {
  surface.stroke(oval(0, 0, radius), white(0.6), width + 0.03);
  surface.stroke(oval(0, 0, radius), colour, width);
}

/** Marks a target. `around` is the radius of the piece on it, if there is one. */
export function paintTarget(
  surface: Surface,
  kind: TargetKind,
  around: number | null,
  colours: CommonColours,
) {
  const member = kind === "first" || kind === "second";
  const special = { losing: colours.warning, stack: colours.selected }[kind as string];
  const colour = member ? MEMBER_COLOURS[kind] : (special ?? colours.target);
  if (around === null) {
    paintSign(surface, kind, colour);
    return;
  }
  surface.with(kind === "stack" ? { dash: [0.1, 0.13] } : {}, () =>
    paintRing(surface, around + 0.02, colour),
  );
  if (kind === "move") return;
  surface.with({ origin: { x: around * 0.72, y: -around * 0.72 }, scale: [0.7, 0.7] }, () => {
    surface.fill(oval(0, 0, 0.25), "#fff");
    surface.stroke(oval(0, 0, 0.25), colour, 0.03);
    paintSign(surface, kind, colour);
  });
}

function paintSign(surface: Surface, kind: TargetKind, colour: string): void {
  if (kind === "losing" || kind === "stack") {
    surface.stroke(cross(kind === "stack" ? 0.14 : 0.11, kind === "losing"), colour, 0.07);
    return;
  }
  const mark =
    kind === "first" || kind === "second"
      ? wedge(kind === "first" ? -1 : 1)
      : kind === "together"
        ? rounded(-0.13, -0.13, 0.26, 0.26, 0.04)
        : oval(0, 0, 0.14);
  surface.stroke(mark, white(0.55), 0.05);
  surface.with({ opacity: 0.85 }, () => surface.fill(mark, colour));
}

/** Tints a cell, or lays a disc under a point. */
export function paintTint(
  surface: Surface,
  cell: boolean,
  radius: number,
  colour: string,
  opacity: number,
) {
  const area = cell ? rectangle(-0.5, -0.5, 1, 1) : oval(0, 0, radius);
  surface.with({ opacity }, () => surface.fill(area, colour));
}

/** Four corners, like a viewfinder's. */
export function paintCorners(surface: Surface, reach: number, colour: string): void {
  let path = "";
  for (const x of [-reach, reach]) {
    for (const y of [-reach, reach]) path += `M${[x * 0.55, y, x, y, x, y * 0.55]}`;
  }
  surface.stroke(path, white(0.7), 0.085);
  surface.stroke(path, colour, 0.05);
}

export function paintCheck(surface: Surface, radius: number, colour: string): void {
  const glow = radial([0, 0, radius + 0.32], colour, colour, colour, "rgba(255,60,30,0)");
  surface.fill(oval(0, 0, radius + 0.32), glow);
  surface.stroke(oval(0, 0, radius + 0.05), white(0.9), 0.025);
}

export function paintTrail(surface: Surface, path: Path, colour: string): void {
  surface.with({ dash: [0.001, 0.19] }, () => {
    surface.stroke(path, black(0.35), 0.135);
    surface.stroke(path, colour, 0.1);
  });
}
