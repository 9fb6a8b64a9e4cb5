/** The paths and paints that drawings are made of. */

import { middleOf, type Point } from "../../shared/geometry.ts";
import type { Gradient, Path } from "./surface.ts";

export const white = (alpha: number): string => `rgba(255,255,255,${alpha})`;
export const black = (alpha: number): string => `rgba(0,0,0,${alpha})`;

export function linear(line: [number, number, number, number], ...colours: string[]): Gradient {
  return { line, colours };
}

export function radial(circle: [number, number, number], ...colours: string[]): Gradient {
  return { circle, colours };
}

/** How far a Bézier curve's control points are from the corner that it rounds to a quarter circle. */
const CONTROL = 0.4477;

/** It is made of Bézier curves, because browsers flatten arcs too coarsely at a radius below one. */
export function oval(x: number, y: number, radius: number, squash = 1): Path {
  const high = radius * squash;
  const dx = radius * CONTROL;
  const dy = high * CONTROL;
  const first = [0, dy - high, dx, -high, radius, -high];
  const rest = [radius, dy, radius, high, -dx, high, -radius, high, -radius, -dy, -radius, -high];
  return `M${x - radius} ${y}c${first}s${rest}z`;
}

export function polyline(points: readonly Point[]): Path {
  return `M${points.flatMap(({ x, y }) => [x, y])}`;
}

export const polygon = (points: readonly Point[]): Path => `${polyline(points)}z`;

export function rectangle(x: number, y: number, width: number, height: number): Path {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function rounded(x: number, y: number, width: number, height: number, radius: number): Path {
  const corner = (across: number, down: number) =>
    `a${[radius, radius, 0, 0, 1, across * radius, down * radius]}`;
  const wide = width - 2 * radius;
  const high = height - 2 * radius;
  const right = `h${wide}${corner(1, 1)}v${high}${corner(-1, 1)}`;
  const left = `h${-wide}${corner(-1, -1)}v${-high}${corner(1, -1)}`;
  return `M${x + radius} ${y}${right}${left}z`;
}

/** The corners of a regular polygon, clockwise, the first `phase` of a side past the top. */
export const corners = (count: number, radius: number, phase = 0): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = ((index + phase) * 2 * Math.PI) / count;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });

/** The outline that keeps `gap` outside a regular polygon, and so has round corners. */
export function around(tips: readonly Point[], gap: number): Path {
  const middle = middleOf(tips);
  const angleOf = ({ x, y }: Point) => Math.atan2(y - middle.y, x - middle.x);
  const clockwise = [...tips].sort((a, b) => angleOf(a) - angleOf(b));
  const arcs = clockwise.map((tip) => {
    const [start, end] = [-1, 1].map((sign) => {
      const angle = angleOf(tip) + (sign * Math.PI) / tips.length;
      return [tip.x + gap * Math.cos(angle), tip.y + gap * Math.sin(angle)];
    });
    return `${start}A${[gap, gap, 0, 0, 1, end]}`;
  });
  return `M${arcs.join("L")}z`;
}
