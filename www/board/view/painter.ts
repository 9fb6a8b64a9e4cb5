import type { Square } from "../../lib/types.ts";
import type { Point } from "../../shared/geometry.ts";
import type { BoardStyle, Drawing, Figure } from "../art/drawing.ts";
import { drawingOf } from "../art/drawings.ts";
import { centreOf, type Layout } from "../art/layout.ts";
import {
  paintCheck,
  paintCorners,
  paintRing,
  paintTarget,
  paintTint,
  paintTrail,
} from "../art/marks.ts";
import { pieceCanvas } from "../art/piece-canvas.ts";
import { at, black, type Context2D, newContext, polyline } from "../art/primitives.ts";
import { paintShape } from "../art/shapes.ts";
import type { Frame } from "./scene.ts";

/** Paints frames in one style at one size. The board and each piece are drawn once, then copied. */
export class Painter {
  readonly width: number;
  readonly height: number;
  readonly #style: BoardStyle;
  readonly #drawing: Drawing;
  readonly #layout: Layout;
  readonly #scale: number;
  readonly #board: HTMLCanvasElement;
  readonly #sprites = new Map<string, HTMLCanvasElement>();

  constructor(style: BoardStyle, layout: Layout, width: number) {
    this.#style = style;
    this.#drawing = drawingOf(style.variant);
    this.#layout = layout;
    this.#scale = width / layout.width;
    this.width = width;
    this.height = Math.max(1, Math.round(layout.height * this.#scale));
    const ctx = newContext(this.width, this.height);
    ctx.scale(this.#scale, this.#scale);
    this.#drawing.paintBoard(ctx, layout, style);
    if (style.dim) {
      ctx.globalCompositeOperation = "source-atop";
      ctx.fillStyle = "rgba(48,16,0,.22)";
      ctx.fillRect(0, 0, layout.width, layout.height);
    }
    this.#board = ctx.canvas;
  }

  paint(ctx: Context2D, frame: Frame): void {
    ctx.resetTransform();
    ctx.clearRect(0, 0, this.width, this.height);
    ctx.drawImage(this.#board, 0, 0);
    ctx.scale(this.#scale, this.#scale);
    const occupied = frame.pieces.map(({ square }) => square);
    // A piece in the air still counts for the square that it left.
    const left = frame.flying?.from;
    this.#drawing.paintOccupancy?.(ctx, left ? [...occupied, left] : occupied, this.#style);
    const radiusOf = (figure: Figure) => this.#drawing.radius(figure, this.#style.variant);
    const radii = new Map(frame.pieces.map((piece) => [piece.square, radiusOf(piece)]));
    this.#underPieces(ctx, frame, radii);
    for (const piece of frame.pieces) {
      const faded = frame.jumped?.includes(piece.square) ? 0.3 : 1;
      ctx.globalAlpha = frame.opacity?.get(piece.square) ?? faded;
      this.#piece(ctx, piece, centreOf(this.#layout, piece.square));
    }
    ctx.globalAlpha = 1;
    this.#overPieces(ctx, frame, radii);
    if (frame.flying) this.#piece(ctx, frame.flying.figure, frame.flying.at, frame.flying.size);
  }

  #on(ctx: Context2D, square: Square | undefined, draw: () => void): void {
    const point = square && this.#layout.points.get(square);
    if (point) at(ctx, point, draw);
  }

  #underPieces(ctx: Context2D, frame: Frame, radii: Map<Square, number>): void {
    const { colours } = this.#style;
    const { hasCells } = this.#layout;
    const tint = (square: Square | undefined, colour: string, alpha: number) =>
      this.#on(ctx, square, () =>
        paintTint(ctx, hasCells, (radii.get(square ?? "") ?? 0.2) + 0.11, colour, alpha),
      );
    const trail = (squares: readonly Square[], colour: string) =>
      paintTrail(ctx, polyline(squares.map((square) => centreOf(this.#layout, square))), colour);
    const { lastMove, check } = frame;
    if (lastMove) {
      const stops = [lastMove.from, ...lastMove.path];
      for (const square of new Set(stops))
        tint(square, colours["last-move"], hasCells ? 0.45 : 0.65);
      if (stops.length > 2) trail(stops, colours["last-move"]);
      if (!hasCells) this.#on(ctx, lastMove.from, () => paintRing(ctx, 0.3, black(0.4), 0.02));
    }
    if (check) this.#on(ctx, check, () => paintCheck(ctx, radii.get(check) ?? 0, colours.warning));
    tint(frame.selected, colours.selected, hasCells ? 0.6 : 0.85);
    if (frame.hover) {
      this.#on(ctx, frame.hover, () => paintTint(ctx, hasCells, 0.56, colours.selected, 0.35));
    }
    if (frame.trail) trail(frame.trail, "#fff");
  }

  #overPieces(ctx: Context2D, frame: Frame, radii: Map<Square, number>): void {
    const { colours } = this.#style;
    const { markSize = 1 } = this.#drawing;
    const { lastMove } = frame;
    if (lastMove && !this.#layout.hasCells && !frame.flying) {
      const reach = (radii.get(lastMove.to) ?? 0.4) + 0.03;
      this.#on(ctx, lastMove.to, () => paintCorners(ctx, reach, colours.line));
    }
    for (const square of frame.forced ?? []) {
      this.#on(ctx, square, () => paintCorners(ctx, 0.44, colours.warning));
    }
    for (const [square, kind] of frame.targets ?? []) {
      this.#on(ctx, square, () => {
        ctx.scale(markSize, markSize);
        paintTarget(ctx, kind, radii.get(square) ?? null, colours);
      });
    }
    for (const shape of frame.shapes ?? []) paintShape(ctx, this.#layout, shape);
  }

  #piece(ctx: Context2D, figure: Figure, point: Point, size = 1): void {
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
