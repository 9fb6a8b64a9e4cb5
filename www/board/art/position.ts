/** Paints all that is on a board: the pieces, the marks under and over them, and the shapes. */

import type { Square } from "../../lib/types.ts";
import type { Point } from "../../shared/geometry.ts";
import type { BoardStyle, Figure } from "./drawing.ts";
import { drawingOf } from "./drawings.ts";
import { centreOf, type Layout } from "./layout.ts";
import {
  paintCheck,
  paintCorners,
  paintRing,
  paintTarget,
  paintTint,
  paintTrail,
} from "./marks.ts";
import { black, polyline } from "./primitives.ts";
import type { Frame } from "./scene.ts";
import { paintShape } from "./shapes.ts";
import type { Surface } from "./surface.ts";

export interface Picture {
  readonly surface: Surface;
  readonly layout: Layout;
  readonly style: BoardStyle;
  /** Each output draws a kind of piece once, and has its own way to put down a copy. */
  placePiece(figure: Figure, centre: Point, size: number): void;
}

/** The radius of the piece on each square that has one. */
type Radii = ReadonlyMap<Square, number>;

export function paintPosition(picture: Picture, frame: Frame): void {
  const { surface, layout, style, placePiece } = picture;
  const drawing = drawingOf(style.variant);
  const { pieces, flying } = frame;
  const occupied = pieces.map(({ square }) => square);
  // A piece in the air still counts for the square that it left.
  drawing.paintOccupancy?.(surface, flying ? [...occupied, flying.from] : occupied, style);
  const radii = new Map(
    pieces.map((piece) => [piece.square, drawing.radius(piece, style.variant)]),
  );
  paintUnderPieces(picture, frame, radii);
  for (const piece of pieces) {
    const faded = frame.jumped?.includes(piece.square) ? 0.3 : 1;
    const opacity = frame.opacity?.get(piece.square) ?? faded;
    surface.with({ opacity }, () => placePiece(piece, centreOf(layout, piece.square), 1));
  }
  paintOverPieces(picture, frame, radii);
  if (flying) placePiece(flying.figure, flying.at, flying.size);
}

/** Runs `draw` with the origin on a square, if there is one. */
function on({ surface, layout }: Picture, square: Square | undefined, draw: () => void): void {
  const origin = square && layout.points.get(square);
  if (origin) surface.with({ origin }, draw);
}

function paintUnderPieces(picture: Picture, frame: Frame, radii: Radii): void {
  const { surface, layout } = picture;
  const { colours } = picture.style;
  const { hasCells } = layout;
  const tint = (square: Square | undefined, colour: string, alpha: number) =>
    on(picture, square, () =>
      paintTint(surface, hasCells, (radii.get(square ?? "") ?? 0.2) + 0.11, colour, alpha),
    );
  const trail = (squares: readonly Square[], colour: string) =>
    paintTrail(surface, polyline(squares.map((square) => centreOf(layout, square))), colour);
  const { lastMove, check } = frame;
  if (lastMove) {
    const stops = [lastMove.from, ...lastMove.path];
    for (const square of new Set(stops)) tint(square, colours["last-move"], hasCells ? 0.45 : 0.65);
    if (stops.length > 2) trail(stops, colours["last-move"]);
    if (!hasCells) on(picture, lastMove.from, () => paintRing(surface, 0.3, black(0.4), 0.02));
  }
  if (check) on(picture, check, () => paintCheck(surface, radii.get(check) ?? 0, colours.warning));
  tint(frame.selected, colours.selected, hasCells ? 0.6 : 0.85);
  on(picture, frame.hover, () => paintTint(surface, hasCells, 0.56, colours.selected, 0.35));
  if (frame.trail?.length) trail(frame.trail, "#fff");
}

function paintOverPieces(picture: Picture, frame: Frame, radii: Radii): void {
  const { surface, layout } = picture;
  const { colours, variant } = picture.style;
  const { markSize = 1 } = drawingOf(variant);
  const { lastMove } = frame;
  if (lastMove && !layout.hasCells && !frame.flying) {
    const reach = (radii.get(lastMove.to) ?? 0.4) + 0.03;
    on(picture, lastMove.to, () => paintCorners(surface, reach, colours.line));
  }
  for (const square of frame.forced ?? []) {
    on(picture, square, () => paintCorners(surface, 0.44, colours.warning));
  }
  for (const [square, kind] of frame.targets ?? []) {
    surface.with({ origin: centreOf(layout, square), scale: [markSize, markSize] }, () =>
      paintTarget(surface, kind, radii.get(square) ?? null, colours),
    );
  }
  for (const shape of frame.shapes ?? []) paintShape(surface, layout, shape, radii.get(shape.from));
}
