import { fill, linear, type Pen, white } from "./primitives.ts";

/** Fills a path with wood whose grain runs down it. The same board always gets the same grain. */
export function paintWood(pen: Pen, path: Path2D, colour: string, width: number, height: number) {
  fill(pen, path, colour);
  paintGrain(pen, path, width, height, 1);
  const sheen = [white(0.16), white(0), "rgba(90,40,0,.1)"];
  fill(pen, path, linear(pen, [0, 0, width, height], ...sheen));
}

export function paintGrain(pen: Pen, clip: Path2D, width: number, height: number, depth: number) {
  let seed = 7;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  pen.save();
  pen.clip(clip);
  for (let x = -0.4; x < width + 0.4; x += 0.015 + random() * 0.09) {
    const broad = random() < 0.14;
    const sway = (phase: number) => x + Math.sin(x * 0.7 + phase) * 0.3 + random() * 0.05;
    pen.beginPath();
    pen.moveTo(sway(0), 0);
    pen.bezierCurveTo(sway(1.4), height / 3, sway(3), height * 0.7, sway(3.6), height);
    pen.lineWidth = broad ? 0.1 + random() * 0.25 : 0.006 + random() * 0.02;
    pen.strokeStyle = `rgba(110,55,10,${depth * (broad ? 0.035 : 0.03 + random() * 0.08)})`;
    pen.stroke();
  }
  pen.restore();
}
