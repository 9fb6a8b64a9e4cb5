import { between, centreOf, distance, type Layout, ORIGIN, type Point } from "./layout.ts";
import type { Shape } from "../types.ts";
import { paintRing } from "./marks.ts";
import { at, fill, type Pen, polyline, scaleOf } from "./primitives.ts";

const NAMED = new Map([
  ["green", "#12a12b"],
  ["red", "#d11a1a"],
  ["blue", "#1259d6"],
  ["yellow", "#f5a300"],
]);

/** Draws an arrow or a ring. One that names a square of another board is left out. */
export function paintShape(pen: Pen, layout: Layout, shape: Shape): void {
  const squares = [shape.from, ...(shape.via ?? []), shape.to ?? shape.from].filter(
    (square, index, all) => square !== all[index - 1],
  );
  if (!squares.every((square) => layout.points.has(square))) return;
  const stops = squares.map((square) => centreOf(layout, square));
  const colour = NAMED.get(shape.color ?? "green") ?? shape.color ?? "";
  const width = 0.15 * (shape.width ?? 1);
  at(pen, ORIGIN, () => {
    pen.globalAlpha = 0.85;
    // A pale edge keeps a green arrow clear of a green board.
    pen.shadowColor = "#fff";
    pen.shadowBlur = 0.06 * scaleOf(pen);
    const [first = ORIGIN] = stops;
    if (stops.length === 1) at(pen, first, () => paintRing(pen, 0.47, colour, width / 2));
    else arrow(pen, stops, colour, width);
  });
}

function arrow(pen: Pen, stops: Point[], colour: string, width: number): void {
  const [from = ORIGIN, to = ORIGIN] = stops.slice(-2);
  const [first = ORIGIN, second = ORIGIN] = stops;
  const length = distance(from, to);
  const head = Math.min(0.16 + width * 1.7, length * 0.6);
  const neck = between(to, from, (head + 0.06) / length);
  const spread = (head * 0.62) / length;
  const [dx, dy] = [(to.y - from.y) * spread, (from.x - to.x) * spread];
  const wings = [-1, 1].map((hand) => ({ x: neck.x + dx * hand, y: neck.y + dy * hand }));
  fill(pen, polyline([between(to, from, 0.06 / length), ...wings], true), colour);
  // The tail starts off centre, so that the piece's letter stays readable.
  const tail = between(first, second, 0.26 / distance(first, second));
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = "butt";
  pen.lineJoin = "round";
  pen.stroke(polyline([tail, ...stops.slice(1, -1), neck]));
}
