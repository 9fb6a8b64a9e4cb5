import { corners, polygon } from "../../../board/art/primitives.ts";
import type { Surface } from "../../../board/art/surface.ts";
import { ORIGIN } from "../../../shared/geometry.ts";

/** An octagon with a flat top, `reach` from its centre to each side. */
export const octagon = (reach: number) => corners(8, reach / Math.cos(Math.PI / 8), 0.5);

/** Lights the eight facets between two octagons from the upper left. */
export function paintFacets(surface: Surface, outer: number, inner: number, shadow: string): void {
  const [rim, face] = [octagon(outer), octagon(inner)];
  // For each facet, clockwise: above 0 it is lit, and below 0 in shade.
  [-0.1, -0.5, -0.85, -0.65, -0.25, 0.4, 1, 0.8].forEach((light, index) => {
    const next = (index + 1) % 8;
    const facet = [rim[index], rim[next], face[next], face[index]].map((point) => point ?? ORIGIN);
    const opacity = light > 0 ? light * 0.9 : -light * 0.42;
    surface.with({ opacity }, () => surface.fill(polygon(facet), light > 0 ? "#fff" : shadow));
  });
}
