/**
 * What all drawing is done on: a canvas for the element, or an SVG document for `hansu/svg`.
 * Lengths are in board units, whatever the picture's size.
 */

import type { Point } from "../../shared/geometry.ts";

/** SVG path data, which a canvas reads too. Two paths written one after the other are one. */
export type Path = string;

/** The colours of a gradient are evenly spaced. */
export type Gradient = { readonly colours: readonly string[] } & (
  | { readonly line: readonly [x1: number, y1: number, x2: number, y2: number] }
  | { readonly circle: readonly [x: number, y: number, radius: number] }
);

/** A CSS colour, or a gradient. */
export type Paint = string | Gradient;

/** Changes to how things are drawn. The origin moves first, then the scale changes, then the clip. */
export interface DrawState {
  readonly origin?: Point;
  readonly scale?: readonly [x: number, y: number];
  /** Of each thing by itself, so where two overlap, the lower shows through. */
  readonly opacity?: number;
  /** Nothing is drawn outside it, by the even-odd rule. */
  readonly clip?: Path;
  /** Lines are dashed: the length of a dash, and of a gap. */
  readonly dash?: readonly [number, number];
  /** Lines end at their last point. Otherwise their ends are round. */
  readonly flatEnds?: boolean;
}

export interface FillOptions {
  /** A part that lies inside another is a hole. */
  readonly evenOdd?: boolean;
  /** The darkness, from 0 to 1, of a soft shadow. */
  readonly shadow?: number;
}

export interface Surface {
  /** For lines that are to lie on whole pixels. */
  readonly pixelsPerUnit: number;
  fill(path: Path, paint: Paint, options?: FillOptions): void;
  stroke(path: Path, paint: Paint, width: number): void;
  /** Text, centred on a point. */
  label(text: string, centre: Point, size: number, colour: string): void;
  /** Runs `draw` with these changes, and then undoes them. */
  with(changes: DrawState, draw: () => void): void;
}

export const SHADOW = { x: 0.015, y: 0.04, blur: 0.09 };

/** `baseline` is how far below a label's centre its letters stand, as a share of its size. */
export const FONT = { family: "system-ui, sans-serif", weight: 600, baseline: 0.36 };
