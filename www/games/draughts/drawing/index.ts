import type { Board } from "hansu";
import type { BoardStyle, Drawing } from "../../../board/art/drawing.ts";
import {
  fileLetter,
  type Layout,
  layOut,
  rankNumber,
  squareOfEachLine,
} from "../../../board/art/layout.ts";
import { paintPictogram } from "../../../board/art/pictograms.ts";
import {
  black,
  linear,
  oval,
  radial,
  rectangle,
  rounded,
  white,
} from "../../../board/art/primitives.ts";
import type { Surface } from "../../../board/art/surface.ts";
import { paintGrain } from "../../../board/art/wood.ts";
import { CONTRAST, coloursOf, type DraughtsColours } from "./colours.ts";

type Style = BoardStyle<DraughtsColours>;

const RADIUS = 0.385;
const SQUASH = 0.9;
const THICKNESS = 0.095;

function paintBoard(surface: Surface, layout: Layout, style: Style): void {
  const { colours } = style;
  const { width } = layout;
  const edge = layout.margin - 0.5;
  const { board, look } = style.variant;
  const size = board.columns;
  const scale = surface.pixelsPerUnit;
  const line = (index: number) => Math.round((edge + index) * scale) / scale;
  const whole = rounded(0, 0, width, width, edge * 0.8);
  const field = rectangle(line(0), line(0), line(size) - line(0), line(size) - line(0));
  surface.fill(whole, colours.frame);
  surface.fill(whole, linear([0, 0, width, width], white(0.14), black(0.12)));
  surface.stroke(field, white(0.28), 0.05);
  surface.fill(field, colours["light-square"]);
  let darkCells = "";
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (!isDark(board, x, y)) continue;
      darkCells += rectangle(line(x), line(y), line(x + 1) - line(x), line(y + 1) - line(y));
    }
  }
  surface.fill(darkCells, colours["dark-square"]);
  if (look.surface !== "vinyl" && !style.contrast) paintGrain(surface, whole, width, width, 0.8);
  if (style.coordinates === "none") return;
  const isNumbered = board.squares.every(({ name }) => /^\d+$/.test(name));
  if (isNumbered) paintNumbers(surface, layout, style);
  else paintFilesAndRanks(surface, layout, style);
}

/** Turning a square board half round leaves its dark cells where they were. */
function isDark({ darkCells }: Board, x: number, y: number): boolean {
  return darkCells === ((x + y) % 2 === 0 ? "even" : "odd");
}

function paintNumbers(surface: Surface, layout: Layout, { colours, contrast }: Style): void {
  for (const [square, { x, y }] of layout.points) {
    const corner = { x: x - 0.41 + square.length * 0.03, y: y - 0.385 };
    surface.label(square, corner, 0.175, contrast ? colours.line : colours["light-square"]);
  }
}

/** Letters in the cells of the bottom row, and numbers in those of the left column. */
function paintFilesAndRanks(surface: Surface, layout: Layout, { variant, colours }: Style): void {
  const { board, look } = variant;
  const { margin } = layout;
  const inkOn = (x: number, y: number) =>
    isDark(board, x, y) && look.surface !== "plain" ? colours["light-square"] : colours.frame;
  const lastRow = board.rows - 1;
  for (const [x, { name }] of squareOfEachLine(board, layout, "x")) {
    const corner = { x: margin + x + 0.41, y: margin + lastRow + 0.38 };
    surface.label(fileLetter(name), corner, 0.18, inkOn(x, lastRow));
  }
  for (const [y, { name }] of squareOfEachLine(board, layout, "y")) {
    const corner = { x: margin - 0.41, y: margin + y - 0.38 };
    surface.label(rankNumber(name), corner, 0.18, inkOn(0, y));
  }
}

/** A round wooden man seen from a little in front, with the centre of its top at the origin. */
function paintMan(surface: Surface, colour: string, crowned: boolean, pale: boolean): void {
  const side = oval(0, THICKNESS, RADIUS, SQUASH) + rectangle(-RADIUS, 0, 2 * RADIUS, THICKNESS);
  const top = oval(0, 0, RADIUS, SQUASH);
  surface.fill(side, colour, { shadow: 0.45 });
  const shade = pale ? (alpha: number) => `rgba(80,50,15,${alpha})` : black;
  surface.fill(
    side,
    linear([-RADIUS, 0, RADIUS, 0], shade(0.42), shade(0.16), shade(0.34), shade(0.6)),
  );
  surface.fill(top, colour);
  surface.fill(top, radial([-0.14, -0.18, 0.66], white(pale ? 0.5 : 0.24), white(0), shade(0.16)));
  surface.stroke(top, shade(0.45), 0.012);
  surface.stroke(
    oval(0, 0, RADIUS - 0.016, SQUASH),
    linear([0, -RADIUS, 0, RADIUS], white(0.5), white(0.12)),
    0.016,
  );
  for (const radius of crowned ? [0.295] : [0.295, 0.215, 0.135]) {
    surface.stroke(oval(0, 0.014, radius, SQUASH), white(pale ? 0.9 : 0.2), 0.016);
    surface.stroke(oval(0, 0, radius, SQUASH), shade(pale ? 0.26 : 0.4), 0.018);
  }
  if (crowned) paintPictogram(surface, "general", 0.42, 0.36, pale ? "#a8740c" : "#ffd76a");
}

export const DRAWING: Drawing<DraughtsColours> = {
  colours: coloursOf,
  contrastColours: CONTRAST,
  layOut(board, bottom) {
    const { columns, rows } = board;
    const border = columns / 50;
    return layOut(board, { width: columns + 2 * border, height: rows + 2 * border }, bottom);
  },
  paintBoard,
  paintPiece(surface, { side, kinds }, { colours }) {
    const pale = side === "white";
    // A king is one man on top of another.
    const heights = kinds[0] === "king" ? [0.025, -0.105] : [-0.035];
    heights.forEach((y, level) => {
      surface.with({ origin: { x: 0, y } }, () =>
        paintMan(surface, colours[pale ? "white" : "black"], level === 1, pale),
      );
    });
  },
  radius: () => 0.42,
};
