import type { Point } from "../../shared/geometry.ts";
import { DIMMING } from "../art/colours.ts";
import type { Figure } from "../art/drawing.ts";
import { drawingOf } from "../art/drawings.ts";
import type { Layout } from "../art/layout.ts";
import { type Picture, paintPosition } from "../art/position.ts";
import type { Frame } from "../art/scene.ts";
import { CanvasSurface, type Context2D, newContext } from "./canvas-surface.ts";
import { type CanvasStyle, pieceCanvas } from "./piece-canvas.ts";

/** Paints frames in one style at one size. The board and each piece are drawn once, then copied. */
export class Painter {
  readonly width: number;
  readonly height: number;
  readonly #style: CanvasStyle;
  readonly #layout: Layout;
  readonly #scale: number;
  readonly #board: HTMLCanvasElement;
  readonly #sprites = new Map<string, HTMLCanvasElement>();

  constructor(style: CanvasStyle, layout: Layout, width: number) {
    this.#style = style;
    this.#layout = layout;
    this.#scale = width / layout.width;
    this.width = width;
    this.height = Math.max(1, Math.round(layout.height * this.#scale));
    const ctx = newContext(this.width, this.height);
    ctx.scale(this.#scale, this.#scale);
    drawingOf(style.variant).paintBoard(new CanvasSurface(ctx), layout, style);
    if (style.dim) {
      ctx.globalCompositeOperation = "source-atop";
      ctx.globalAlpha = DIMMING.opacity;
      ctx.fillStyle = DIMMING.colour;
      ctx.fillRect(0, 0, layout.width, layout.height);
    }
    this.#board = ctx.canvas;
  }

  paint(ctx: Context2D, frame: Frame): void {
    ctx.resetTransform();
    ctx.clearRect(0, 0, this.width, this.height);
    ctx.drawImage(this.#board, 0, 0);
    ctx.scale(this.#scale, this.#scale);
    const picture: Picture = {
      surface: new CanvasSurface(ctx),
      layout: this.#layout,
      style: this.#style,
      placePiece: (figure, centre, size) => this.#piece(ctx, figure, centre, size),
    };
    paintPosition(picture, frame);
  }

  #piece(ctx: Context2D, figure: Figure, point: Point, size: number): void {
    const key = `${figure.side} ${figure.kinds} ${figure.unmoved} ${size > 1}`;
    // A lifted piece is drawn larger, so it needs a finer sprite.
    const fineness = size > 1 ? 2 : 1;
    const pixels = 2 * Math.ceil(this.#scale * 0.75);
    const units = pixels / this.#scale;
    const sprite =
      this.#sprites.get(key) ?? pieceCanvas(figure, this.#style, pixels * fineness, units);
    this.#sprites.set(key, sprite);
    // On whole pixels, so that the sprite stays sharp.
    const corner = (centre: number) =>
      Math.round((centre - (units * size) / 2) * this.#scale) / this.#scale;
    ctx.drawImage(sprite, corner(point.x), corner(point.y), units * size, units * size);
  }
}
