import { draughtsLayout, type Layout } from "../../../board/art/layout.ts";
import type { Look, Style } from "../../../board/art/drawing.ts";
import {
  at,
  black,
  fill,
  label,
  linear,
  oval,
  type Pen,
  radial,
  raised,
  rounded,
  scaleOf,
  stroke,
  white,
} from "../../../board/art/primitives.ts";
import { paintPicture } from "../../../board/art/pictures.ts";
import { paintGrain } from "../../../board/art/wood.ts";

const RADIUS = 0.385;
const SQUASH = 0.9;
const THICKNESS = 0.095;

function board(pen: Pen, layout: Layout, style: Style): void {
  const { colours } = style;
  const { width } = layout;
  const edge = layout.margin - 0.5;
  const size = Math.round(width - 2 * edge);
  const scale = scaleOf(pen);
  const line = (index: number) => Math.round((edge + index) * scale) / scale;
  const whole = rounded(0, 0, width, width, edge * 0.8);
  const field = rounded(line(0), line(0), line(size) - line(0), line(size) - line(0), 0);
  fill(pen, whole, colours.frame);
  fill(pen, whole, linear(pen, [0, 0, width, width], white(0.14), black(0.12)));
  stroke(pen, field, white(0.28), 0.05);
  fill(pen, field, colours["light-square"]);
  pen.fillStyle = colours["dark-square"];
  for (let y = 0; y < size; y++) {
    for (let x = (y + 1) % 2; x < size; x += 2) {
      pen.fillRect(line(x), line(y), line(x + 1) - line(x), line(y + 1) - line(y));
    }
  }
  // The English tournament board is vinyl.
  if (style.variant !== "english" && !style.contrast) paintGrain(pen, whole, width, width, 0.8);
  if (style.coordinates !== "none") coordinates(pen, layout, style, size);
}

function coordinates(pen: Pen, layout: Layout, style: Style, size: number): void {
  const { colours } = style;
  const { margin } = layout;
  if (layout.points.has("1")) {
    for (const [square, { x, y }] of layout.points) {
      const corner = { x: x - 0.41 + square.length * 0.03, y: y - 0.385 };
      label(pen, square, corner, 0.175, style.contrast ? colours.line : colours["light-square"]);
    }
    return;
  }
  const ink = (dark: boolean) =>
    dark && style.variant !== "turkish" ? colours["light-square"] : colours.frame;
  for (let index = 0; index < size; index++) {
    const seen = style.bottom === "black" ? size - 1 - index : index;
    const file = { x: margin + index + 0.41, y: margin + size - 0.62 };
    const rank = { x: margin - 0.41, y: margin + index - 0.38 };
    label(pen, "abcdefgh".charAt(seen), file, 0.18, ink(index % 2 === 0));
    label(pen, `${size - seen}`, rank, 0.18, ink(index % 2 === 1));
  }
}

/** A turned man seen from a little in front, with the centre of its top at the origin. */
function man(pen: Pen, colour: string, crowned: boolean, pale: boolean): void {
  const side = oval(0, THICKNESS, RADIUS, SQUASH);
  side.rect(-RADIUS, 0, 2 * RADIUS, THICKNESS);
  const top = oval(0, 0, RADIUS, SQUASH);
  raised(pen, side, colour);
  const shade = pale ? (alpha: number) => `rgba(80,50,15,${alpha})` : black;
  fill(
    pen,
    side,
    linear(pen, [-RADIUS, 0, RADIUS, 0], shade(0.42), shade(0.16), shade(0.34), shade(0.6)),
  );
  fill(pen, top, colour);
  fill(pen, top, radial(pen, -0.14, -0.18, 0.66, white(pale ? 0.5 : 0.24), white(0), shade(0.16)));
  stroke(pen, top, shade(0.45), 0.012);
  stroke(
    pen,
    oval(0, 0, RADIUS - 0.016, SQUASH),
    linear(pen, [0, -RADIUS, 0, RADIUS], white(0.5), white(0.12)),
    0.016,
  );
  for (const radius of crowned ? [0.295] : [0.295, 0.215, 0.135]) {
    stroke(pen, oval(0, 0.014, radius, SQUASH), white(pale ? 0.9 : 0.2), 0.016);
    stroke(pen, oval(0, 0, radius, SQUASH), shade(pale ? 0.26 : 0.4), 0.018);
  }
  if (crowned) paintPicture(pen, "general", 0.42, 0.36, pale ? "#a8740c" : "#ffd76a");
}

export const draughts: Look = {
  layout: draughtsLayout,
  board,
  piece(pen, { side, kinds }, { colours }) {
    const pale = side === "white";
    const heights = kinds[0] === "king" ? [0.025, -0.105] : [-0.035];
    heights.forEach((y, level) => {
      at(pen, { x: 0, y }, () => man(pen, colours[pale ? "white" : "black"], level === 1, pale));
    });
  },
  radius: () => 0.42,
};
