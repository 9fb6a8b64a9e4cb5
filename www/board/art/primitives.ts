/** Paths, gradients and text for a canvas. Lengths are in board units, whatever the canvas's resolution. */

import type { Point } from "../../shared/geometry.ts";

export type Context2D = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;

export const white = (alpha: number): string => `rgba(255,255,255,${alpha})`;
export const black = (alpha: number): string => `rgba(0,0,0,${alpha})`;

/** A canvas of that many pixels. */
export function newContext(width: number, height: number): Context2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as Context2D;
}

/** Pixels to the unit. */
export const scaleOf = (ctx: Context2D): number => ctx.getTransform().a;

/** Runs `draw` with the origin at a point, and leaves the context as it was. */
export function at(ctx: Context2D, { x, y }: Point, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  draw();
  ctx.restore();
}

export function oval(x: number, y: number, radius: number, squash = 1): Path2D {
  const path = new Path2D();
  // Browsers flatten curves too coarsely at a radius below one, so the path is built large.
  const large = new Path2D();
  large.ellipse(0, 0, 100, 100 * squash, 0, 0, 2 * Math.PI);
  path.addPath(large, { a: radius / 100, d: radius / 100, e: x, f: y });
  return path;
}

export function polyline(points: readonly Point[], closed = false): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

/** The corners of a regular polygon, clockwise, the first `phase` of a side past the top. */
export const corners = (count: number, radius: number, phase = 0): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = ((index + phase) * 2 * Math.PI) / count;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });

export function rounded(x: number, y: number, width: number, height: number, radius: number) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function fill(ctx: Context2D, path: Path2D, paint: Paint): void {
  ctx.fillStyle = paint;
  ctx.fill(path);
}

export function stroke(ctx: Context2D, path: Path2D, paint: Paint, width: number): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.lineJoin = ctx.lineCap = "round";
  ctx.stroke(path);
}

function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  for (const [index, colour] of colours.entries()) {
    gradient.addColorStop(index / (colours.length - 1), colour);
  }
  return gradient;
}

export const linear = (
  ctx: Context2D,
  line: [number, number, number, number],
  ...colours: string[]
) => withStops(ctx.createLinearGradient(...line), colours);

export const radial = (
  ctx: Context2D,
  x: number,
  y: number,
  radius: number,
  ...colours: string[]
) => withStops(ctx.createRadialGradient(x, y, 0, x, y, radius), colours);

/** Fills a path that casts a soft shadow downward. */
export function raised(ctx: Context2D, path: Path2D, paint: Paint, darkness = 0.45): void {
  ctx.save();
  ctx.shadowColor = black(darkness);
  ctx.shadowBlur = 0.09 * scaleOf(ctx);
  ctx.shadowOffsetX = 0.015 * scaleOf(ctx);
  ctx.shadowOffsetY = 0.04 * scaleOf(ctx);
  fill(ctx, path, paint);
  ctx.restore();
}

/** Centred text. It is set in pixels, since browsers enlarge fonts below a least size. */
export function label(
  ctx: Context2D,
  text: string,
  point: Point,
  size: number,
  paint: string,
): void {
  const scale = scaleOf(ctx);
  at(ctx, point, () => {
    ctx.scale(1 / scale, 1 / scale);
    ctx.font = `600 ${size * scale}px system-ui, sans-serif`;
    ctx.textAlign = "center";
    ctx.fillStyle = paint;
    ctx.fillText(text, 0, size * scale * 0.36);
  });
}
