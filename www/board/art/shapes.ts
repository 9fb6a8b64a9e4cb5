import { between, distance, ORIGIN, type Point } from "../../shared/geometry.ts";
import type { Shape } from "../types.ts";
import { centreOf, type Layout } from "./layout.ts";
import { paintRing } from "./marks.ts";
import { at, type Context2D, fill, polyline, scaleOf } from "./primitives.ts";

const NAMED = new Map([
  ["green", "#12a12b"],
  ["red", "#d11a1a"],
  ["blue", "#1259d6"],
  ["yellow", "#f5a300"],
]);

/** Draws an arrow or a ring. One that names a square of another board is left out. */
export function paintShape(ctx: Context2D, layout: Layout, shape: Shape): void {
  const squares = [shape.from, ...(shape.via ?? []), shape.to ?? shape.from].filter(
    (square, index, all) => square !== all[index - 1],
  );
  if (!squares.every((square) => layout.points.has(square))) return;
  const stops = squares.map((square) => centreOf(layout, square));
  const colour = NAMED.get(shape.color ?? "green") ?? shape.color ?? "";
  const width = 0.15 * (shape.width ?? 1);
  at(ctx, ORIGIN, () => {
    ctx.globalAlpha = 0.85;
    // A pale edge keeps a green arrow clear of a green board.
    ctx.shadowColor = "#fff";
    ctx.shadowBlur = 0.06 * scaleOf(ctx);
    const [first = ORIGIN] = stops;
    if (stops.length === 1) at(ctx, first, () => paintRing(ctx, 0.47, colour, width / 2));
    else arrow(ctx, stops, colour, width);
  });
}

function arrow(ctx: Context2D, stops: Point[], colour: string, width: number): void {
  const [from = ORIGIN, to = ORIGIN] = stops.slice(-2);
  const [first = ORIGIN, second = ORIGIN] = stops;
  const length = distance(from, to);
  const head = Math.min(0.16 + width * 1.7, length * 0.6);
  const neck = between(to, from, (head + 0.06) / length);
  const spread = (head * 0.62) / length;
  const [dx, dy] = [(to.y - from.y) * spread, (from.x - to.x) * spread];
  const wings = [-1, 1].map((sign) => ({ x: neck.x + dx * sign, y: neck.y + dy * sign }));
  fill(ctx, polyline([between(to, from, 0.06 / length), ...wings], true), colour);
  // The tail starts off centre, so that the piece's letter stays readable.
  const tail = between(first, second, 0.26 / distance(first, second));
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineCap = "butt";
  ctx.lineJoin = "round";
  ctx.stroke(polyline([tail, ...stops.slice(1, -1), neck]));
}
