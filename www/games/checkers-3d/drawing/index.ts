import type { Side } from "hansu";
import type { BoardStyle, Drawing, Figure } from "../../../board/art/drawing.ts";
import {
  black,
  corners,
  polygon,
  rectangle,
  rounded,
  white,
} from "../../../board/art/primitives.ts";
import type { Surface } from "../../../board/art/surface.ts";
import { DRAWING as DRAUGHTS } from "../../draughts/drawing/index.ts";
import { layOutLevels, levelsOf } from "./levels.ts";

const COLOURS = {
  "light-square": "#eed9b0",
  "dark-square": "#a06e45",
  black: "#2b2726",
  red: "#c9252b",
  blue: "#3f9bff",
  green: "#b9e88c",
};

type Style = BoardStyle<typeof COLOURS>;

/** The corners of the outline that tells a side's pieces apart without their colour. */
const EMBLEMS: Partial<Record<Side, number>> = { red: 32, blue: 4, green: 3 };

export const DRAWING: Drawing<typeof COLOURS> = {
  colours: () => ({ ...COLOURS, target: "#fffbe0" }),
  contrastColours: { "light-square": "#fff", "dark-square": "#8d8d8d", black: "#000" },
  layOut: layOutLevels,
  paintBoard(surface, layout, { colours, contrast, coordinates, sides }) {
    for (const { letter, x, y, width, height } of levelsOf(sides)) {
      surface.fill(rounded(x - 0.55, y - 0.14, width + 0.69, height + 0.36, 0.12), colours.frame, {
        shadow: 0.45,
      });
      surface.fill(rectangle(x, y, width, height), colours["light-square"]);
      surface.label(letter, { x: x - 0.27, y: y + height / 2 }, 0.56, "#fff");
      for (const [square, centre] of layout.points) {
        if (square[0] !== letter) continue;
        const corner = { x: centre.x - width / 16, y: centre.y - height / 16 };
        surface.fill(rectangle(corner.x, corner.y, width / 8, height / 8), colours["dark-square"]);
        if (coordinates === "none") continue;
        const ink = contrast ? colours.line : colours["light-square"];
        surface.label(square.slice(1), { x: corner.x + 0.17, y: corner.y + 0.14 }, 0.22, ink);
      }
    }
  },
  /** Dims the closed levels. */
  paintOccupancy(surface, occupied, { sides }) {
    for (const { letter, x, y, width, height } of levelsOf(sides)) {
      if (!occupied.some((square) => square[0] === letter))
        surface.fill(rectangle(x, y, width, height), black(0.55));
    }
  },
  paintPiece(surface, figure, style) {
    paintDisc(surface, figure, style);
    const count = EMBLEMS[figure.side];
    if (!count) return;
    const isKing = figure.kinds[0] === "king";
    const outline = polygon(corners(count, count > 4 ? 0.26 : 0.33));
    surface.with({ origin: { x: 0, y: isKing ? -0.105 : -0.035 }, scale: [1, 0.9] }, () => {
      surface.stroke(
        outline,
        figure.side === "green" ? black(0.75) : white(0.95),
        isKing ? 0.035 : 0.06,
      );
    });
  },
  radius: () => 0.42,
  markSize: 1.3,
};

/** A draughts piece in the side's colour. The pale one has a dark crown. */
function paintDisc(surface: Surface, { side, kinds }: Figure, style: Style): void {
  const colour = style.colours[side as keyof typeof COLOURS];
  const colours = { ...style.colours, white: colour, black: colour };
  DRAUGHTS.paintPiece(
    surface,
    { side: side === "green" ? "white" : "black", kinds },
    { ...style, colours },
  );
}
