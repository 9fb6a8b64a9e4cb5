import { linear, white } from "./primitives.ts";
import type { Path, Surface } from "./surface.ts";

/** Fills a path with wood whose grain runs down it. The same board always gets the same grain. */
export function paintWood(
  surface: Surface,
  path: Path,
  colour: string,
  width: number,
  height: number,
) {
  surface.fill(path, colour);
  paintGrain(surface, path, width, height, 1);
  surface.fill(path, linear([0, 0, width, height], white(0.16), white(0), "rgba(90,40,0,.1)"));
}

export function paintGrain(
  surface: Surface,
  clip: Path,
  width: number,
  height: number,
  depth: number,
) {
  let seed = 7;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  surface.with({ clip, flatEnds: true }, () => {
    for (let x = -0.4; x < width + 0.4; x += 0.015 + random() * 0.09) {
      const broad = random() < 0.14;
      const sway = (phase: number) => x + Math.sin(x * 0.7 + phase) * 0.3 + random() * 0.05;
      const line = `M${sway(0)} 0C${[sway(1.4), height / 3, sway(3), height * 0.7, sway(3.6), height]}`;
      const thickness = broad ? 0.1 + random() * 0.25 : 0.006 + random() * 0.02;
      const darkness = depth * (broad ? 0.035 : 0.03 + random() * 0.08);
      surface.stroke(line, `rgba(110,55,10,${darkness})`, thickness);
    }
  });
}
