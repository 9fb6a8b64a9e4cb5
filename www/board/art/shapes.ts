import { between, distance, ORIGIN, type Point } from "../../shared/geometry.ts";
import type { Pen, Shape } from "../types.ts";
import { centreOf, type Layout } from "./layout.ts";
import { paintRing } from "./marks.ts";
import { polygon, polyline, white } from "./primitives.ts";
import type { Surface } from "./surface.ts";

export const SHAPE_COLOURS = new Map<Pen, string>([
  ["green", "#12a12b"],
  ["red", "#d11a1a"],
  ["blue", "#1259d6"],
  ["yellow", "#f5a300"],
]);

/** Draws an arrow, or a ring that clears its piece. One that names a square of another board is left out. */
export function paintShape(surface: Surface, layout: Layout, shape: Shape, pieceRadius = 0): void {
  const squares = [shape.from, ...(shape.via ?? []), shape.to ?? shape.from].filter(
    (square, index, all) => square !== all[index - 1],
  );
  if (!squares.every((square) => layout.points.has(square))) return;
  const stops = squares.map((square) => centreOf(layout, square));
  const color = shape.color ?? "green";
  const colour = SHAPE_COLOURS.get(color as Pen) ?? color;
  const width = 0.15 * (shape.width ?? 1);
  const [origin = ORIGIN] = stops;
  surface.with({ opacity: 0.85 }, () => {
    if (stops.length > 1) arrow(surface, stops, colour, width);
    else
      surface.with({ origin }, () =>
        paintRing(surface, Math.max(0.47, pieceRadius + 0.03), colour, width / 2),
      );
  });
}

function arrow(surface: Surface, stops: Point[], colour: string, width: number): void {
  const [from = ORIGIN, to = ORIGIN] = stops.slice(-2);
  const [first = ORIGIN, second = ORIGIN] = stops;
  const length = distance(from, to);
  const head = Math.min(0.16 + width * 1.7, length * 0.6);
  const neck = between(to, from, (head + 0.06) / length);
  const spread = (head * 0.62) / length;
  const [dx, dy] = [(to.y - from.y) * spread, (from.x - to.x) * spread];
  const wings = [-1, 1].map((sign) => ({ x: neck.x + dx * sign, y: neck.y + dy * sign }));
  const tip = between(to, from, 0.06 / length);
  // The tail starts off centre, so that the piece's letter stays readable.
  const tail = between(first, second, 0.26 / distance(first, second));
  const shaft = polyline([tail, ...stops.slice(1, -1), neck]);
  const point = polygon([tip, ...wings]);
  surface.with({ flatEnds: true }, () => {
    // A pale edge keeps a green arrow clear of a green board.
    surface.stroke(shaft, white(0.45), width + 0.04);
    surface.stroke(point, white(0.45), 0.04);
    surface.stroke(shaft, colour, width);
    surface.fill(point, colour);
  });
}
