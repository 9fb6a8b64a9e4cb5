import type { Point } from "../../shared/geometry.ts";
import { black } from "../art/primitives.ts";
import {
  type DrawState,
  type FillOptions,
  FONT,
  type Paint,
  type Path,
  SHADOW,
  type Surface,
} from "../art/surface.ts";

export type Context2D = CanvasRenderingContext2D;

/** A canvas of that many pixels. */
export function newContext(width: number, height: number): Context2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as Context2D;
}

/** Draws on a canvas, whose transform must already turn board units into pixels. */
export class CanvasSurface implements Surface {
  readonly #ctx: Context2D;

  constructor(ctx: Context2D) {
    this.#ctx = ctx;
    ctx.lineJoin = ctx.lineCap = "round";
  }

  get pixelsPerUnit(): number {
    return this.#ctx.getTransform().a;
  }

  fill(path: Path, paint: Paint, { evenOdd, shadow }: FillOptions = {}): void {
    const ctx = this.#ctx;
    ctx.save();
    if (shadow) {
      // A canvas does not transform its shadows.
      const scale = this.pixelsPerUnit;
      ctx.shadowColor = black(shadow);
      ctx.shadowBlur = SHADOW.blur * scale;
      ctx.shadowOffsetX = SHADOW.x * scale;
      ctx.shadowOffsetY = SHADOW.y * scale;
    }
    ctx.fillStyle = this.#style(paint);
    ctx.fill(new Path2D(path), evenOdd ? "evenodd" : "nonzero");
    ctx.restore();
  }

  stroke(path: Path, paint: Paint, width: number): void {
    const ctx = this.#ctx;
    ctx.save();
    ctx.strokeStyle = this.#style(paint);
    ctx.lineWidth = width;
    ctx.stroke(new Path2D(path));
    ctx.restore();
  }

  /** It is set in pixels, since browsers enlarge fonts below a least size. */
  label(text: string, centre: Point, size: number, colour: string): void {
    const ctx = this.#ctx;
    const scale = this.pixelsPerUnit;
    this.with({ origin: centre, scale: [1 / scale, 1 / scale] }, () => {
      ctx.font = `${FONT.weight} ${size * scale}px ${FONT.family}`;
      ctx.textAlign = "center";
      ctx.fillStyle = colour;
      ctx.fillText(text, 0, size * scale * FONT.baseline);
    });
  }

  with({ origin, scale, opacity = 1, clip, dash, flatEnds }: DrawState, draw: () => void): void {
    const ctx = this.#ctx;
    ctx.save();
    if (origin) ctx.translate(origin.x, origin.y);
    if (scale) ctx.scale(...scale);
    if (clip) ctx.clip(new Path2D(clip), "evenodd");
    if (dash) ctx.setLineDash(dash);
    if (flatEnds) ctx.lineCap = "butt";
    ctx.globalAlpha *= opacity;
    draw();
    ctx.restore();
  }

  #style(paint: Paint): string | CanvasGradient {
    if (typeof paint === "string") return paint;
    const gradient =
      "line" in paint
        ? this.#ctx.createLinearGradient(...paint.line)
        : this.#radial(...paint.circle);
    for (const [index, colour] of paint.colours.entries()) {
      gradient.addColorStop(index / (paint.colours.length - 1), colour);
    }
    return gradient;
  }

  #radial(x: number, y: number, radius: number): CanvasGradient {
    return this.#ctx.createRadialGradient(x, y, 0, x, y, radius);
  }
}
