import { type Context2D, fill, linear, white } from "./primitives.ts";

/** Fills a path with wood whose grain runs down it. The same board always gets the same grain. */
export function paintWood(
  ctx: Context2D,
  path: Path2D,
  colour: string,
  width: number,
  height: number,
) {
  fill(ctx, path, colour);
  paintGrain(ctx, path, width, height, 1);
  const sheen = [white(0.16), white(0), "rgba(90,40,0,.1)"];
  fill(ctx, path, linear(ctx, [0, 0, width, height], ...sheen));
}

export function paintGrain(
  ctx: Context2D,
  clip: Path2D,
  width: number,
  height: number,
  depth: number,
) {
  let seed = 7;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  ctx.save();
  ctx.clip(clip);
  for (let x = -0.4; x < width + 0.4; x += 0.015 + random() * 0.09) {
    const broad = random() < 0.14;
    const sway = (phase: number) => x + Math.sin(x * 0.7 + phase) * 0.3 + random() * 0.05;
    ctx.beginPath();
    ctx.moveTo(sway(0), 0);
    ctx.bezierCurveTo(sway(1.4), height / 3, sway(3), height * 0.7, sway(3.6), height);
    ctx.lineWidth = broad ? 0.1 + random() * 0.25 : 0.006 + random() * 0.02;
    ctx.strokeStyle = `rgba(110,55,10,${depth * (broad ? 0.035 : 0.03 + random() * 0.08)})`;
    ctx.stroke();
  }
  ctx.restore();
}
