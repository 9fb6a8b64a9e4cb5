import type { Square } from "../../lib/types.ts";
import type { Figure, Look, Style } from "../art/drawing.ts";
import { LOOKS } from "../art/drawings.ts";
import {
  paintCheck,
  paintCorners,
  paintRing,
  paintTarget,
  paintTint,
  paintTrail,
} from "../art/marks.ts";
import { at, black, newPen, type Pen, polyline } from "../art/primitives.ts";
import { paintShape } from "../art/shapes.ts";
import { centreOf, type Layout, type Point } from "../art/layout.ts";
import { pieceCanvas } from "../piece-image.ts";
import type { Frame } from "./scene.ts";

/** Paints frames in one style at one size. The board and each piece are drawn once, then copied. */
export class Painter {
  readonly width: number;
  readonly height: number;
  readonly #style: Style;
  readonly #look: Look;
  readonly #layout: Layout;
  readonly #scale: number;
  readonly #board: HTMLCanvasElement;
  readonly #sprites = new Map<string, HTMLCanvasElement>();

  constructor(style: Style, layout: Layout, width: number) {
    this.#style = style;
    this.#look = LOOKS[style.variant];
    this.#layout = layout;
    this.#scale = width / layout.width;
    this.width = width;
    this.height = Math.max(1, Math.round(layout.height * this.#scale));
    const pen = newPen(this.width, this.height);
    pen.scale(this.#scale, this.#scale);
    this.#look.board(pen, layout, style);
    if (style.dim) {
      pen.globalCompositeOperation = "source-atop";
      pen.fillStyle = "rgba(48,16,0,.22)";
      pen.fillRect(0, 0, layout.width, layout.height);
    }
    this.#board = pen.canvas;
  }

  paint(pen: Pen, frame: Frame): void {
    pen.resetTransform();
    pen.clearRect(0, 0, this.width, this.height);
    pen.drawImage(this.#board, 0, 0);
    pen.scale(this.#scale, this.#scale);
    const radii = new Map(frame.pieces.map((piece) => [piece.square, this.#look.radius(piece)]));
    this.#underPieces(pen, frame, radii);
    for (const piece of frame.pieces) {
      const faded = frame.jumped?.includes(piece.square) ? 0.3 : 1;
      pen.globalAlpha = frame.opacity?.get(piece.square) ?? faded;
      this.#piece(pen, piece, centreOf(this.#layout, piece.square));
    }
    pen.globalAlpha = 1;
    this.#overPieces(pen, frame, radii);
    if (frame.flying) this.#piece(pen, frame.flying.figure, frame.flying.at, frame.flying.size);
  }

  #on(pen: Pen, square: Square | undefined, draw: () => void): void {
    const point = square && this.#layout.points.get(square);
    if (point) at(pen, point, draw);
  }

  #underPieces(pen: Pen, frame: Frame, radii: Map<Square, number>): void {
    const { colours } = this.#style;
    const { cells } = this.#layout;
    const tint = (square: Square | undefined, colour: string, alpha: number) =>
      this.#on(pen, square, () =>
        paintTint(pen, cells, (radii.get(square ?? "") ?? 0.2) + 0.11, colour, alpha),
      );
    const trail = (squares: readonly Square[], colour: string) =>
      paintTrail(pen, polyline(squares.map((square) => centreOf(this.#layout, square))), colour);
    const { lastMove, check } = frame;
    if (lastMove) {
      const stops = [lastMove.from, ...lastMove.path];
      for (const square of new Set(stops)) tint(square, colours["last-move"], cells ? 0.45 : 0.65);
      if (stops.length > 2) trail(stops, colours["last-move"]);
      if (!cells) this.#on(pen, lastMove.from, () => paintRing(pen, 0.3, black(0.4), 0.02));
    }
    if (check) this.#on(pen, check, () => paintCheck(pen, radii.get(check) ?? 0, colours.warning));
    tint(frame.selected, colours.selected, cells ? 0.6 : 0.85);
    if (frame.hover) {
      this.#on(pen, frame.hover, () => paintTint(pen, cells, 0.56, colours.selected, 0.35));
    }
    if (frame.trail) trail(frame.trail, "#fff");
  }

  #overPieces(pen: Pen, frame: Frame, radii: Map<Square, number>): void {
    const { colours } = this.#style;
    const { markSize = 1 } = this.#look;
    const { lastMove } = frame;
    if (lastMove && !this.#layout.cells && !frame.flying) {
      const reach = (radii.get(lastMove.to) ?? 0.4) + 0.03;
      this.#on(pen, lastMove.to, () => paintCorners(pen, reach, colours.line));
    }
    for (const square of frame.forced ?? []) {
      this.#on(pen, square, () => paintCorners(pen, 0.44, colours.warning));
    }
    for (const [square, kind] of frame.targets ?? []) {
      this.#on(pen, square, () => {
        pen.scale(markSize, markSize);
        paintTarget(pen, kind, radii.get(square) ?? null, colours);
      });
    }
    for (const shape of frame.shapes ?? []) paintShape(pen, this.#layout, shape);
  }

  #piece(pen: Pen, figure: Figure, point: Point, size = 1): void {
    const key = `${figure.side} ${figure.kinds} ${figure.unmoved} ${size > 1}`;
    // A lifted piece is drawn larger, so it needs a finer sprite.
    const fineness = size > 1 ? 2 : 1;
    const pixels = 2 * Math.ceil(this.#scale * 0.75);
    const units = pixels / this.#scale;
    const sprite =
      this.#sprites.get(key) ?? pieceCanvas(figure, this.#style, pixels * fineness, units);
    this.#sprites.set(key, sprite);
    const corner = (centre: number) =>
      Math.round((centre - (units * size) / 2) * this.#scale) / this.#scale;
    pen.drawImage(sprite, corner(point.x), corner(point.y), units * size, units * size);
  }
}
