/** `hansu/svg`: pictures of positions, from the element's own drawing. It needs no DOM. */

import { Wording } from "../board/a11y/wording.ts";
import { DIMMING } from "../board/art/colours.ts";
import type { BoardStyle, Figure } from "../board/art/drawing.ts";
import { coloursOf, drawingOf, layoutOf } from "../board/art/drawings.ts";
import { uprightSide } from "../board/art/layout.ts";
import { paintPosition } from "../board/art/position.ts";
import { sceneOf } from "../board/art/scene.ts";
import type { BoardTheme } from "../board/types.ts";
import { wrongArgument } from "../lib/error.ts";
import { Game } from "../lib/game.ts";
import { checkedLangOf } from "../lib/languages.ts";
import { message } from "../lib/messages.ts";
import { isPlainObject } from "../lib/plain-data.ts";
import type { Point } from "../shared/geometry.ts";
import { checkedVariant, checkPieces, checkSvgOptions, sideCountOf } from "./arguments.ts";
import { SvgSurface } from "./svg-surface.ts";
import type { SvgDiagram, SvgOptions } from "./types.ts";
import { element, escaped, shortened } from "./xml.ts";

export type { SvgDiagram, SvgOptions };

/**
 * A whole SVG document. A `Game` is drawn with its last move and any check. Throws `bad-option`, or
 * `bad-position` for a square or a piece that the game lacks.
 */
export function toSvg(source: Game | SvgDiagram, options: SvgOptions = {}): string {
  const game = source instanceof Game ? source : undefined;
  if (!isPlainObject(options as unknown)) {
    throw wrongArgument("options", message("expected-plain-object"), game?.lang ?? "en");
  }
  const lang = checkedLangOf({ lang: options.lang ?? game?.lang });
  const variant = checkedVariant(source, lang);
  const {
    theme = "light",
    script = "hanja",
    coordinates = "auto",
    shapes = [],
    width = 480,
  } = options;
  const style: BoardStyle = {
    variant,
    bottom: options.orientation ?? uprightSide(variant),
    sides: game?.sides.length ?? sideCountOf(source, variant, lang),
    colours: coloursOf(variant, theme === "contrast"),
    contrast: theme === "contrast",
    script,
    coordinates,
  };
  const layout = layoutOf(style);
  const squares = new Set(layout.points.keys());
  checkSvgOptions({ ...options, lang }, variant, squares);
  const scene = game ? sceneOf(game) : { pieces: source.pieces };
  checkPieces(scene.pieces, variant, squares, lang);

  const drawing = drawingOf(variant);
  const surface = new SvgSurface(width / layout.width);
  const pieceIds = new Map<string, string>();
  const placePiece = (figure: Figure, centre: Point) => {
    const key = `${figure.side} ${figure.kinds} ${figure.unmoved}`;
    const paint = () => drawing.paintPiece(surface, figure, style);
    const id = pieceIds.get(key) ?? surface.define("g", {}, surface.capture(paint));
    pieceIds.set(key, id);
    surface.use(id, centre);
  };
  const plainBoard = surface.capture(() => drawing.paintBoard(surface, layout, style));
  const board = inTheme(theme, plainBoard, surface);
  const position = surface.capture(() =>
    paintPosition({ surface, layout, style, placePiece }, { ...scene, shapes }),
  );

  const wording = new Wording({ variant, lang, coordinates });
  const title = element("title", {}, escaped(options.title ?? wording.boardName()));
  const description = element(
    "desc",
    {},
    escaped(wording.position(scene.pieces, game?.turn, shapes)),
  );
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    width,
    height: Math.round((width * layout.height) / layout.width),
    viewBox: `0 0 ${shortened(layout.width)} ${shortened(layout.height)}`,
    role: "img",
    ...SvgSurface.INHERITED,
  };
  return element("svg", root, title + description + surface.definitions + board + position);
}

/** Tones the board down for a dark page: always, or with `auto` when the reader's system is dark. */
function inTheme(theme: BoardTheme, board: string, surface: SvgSurface): string {
  if (theme !== "dark" && theme !== "auto") return board;
  const tint = element("feFlood", {
    "flood-color": DIMMING.colour,
    "flood-opacity": DIMMING.opacity,
  });
  const overBoard = element("feComposite", { in2: "SourceGraphic", operator: "atop" });
  const id = surface.define("filter", { "color-interpolation-filters": "sRGB" }, tint + overBoard);
  if (theme === "dark") return element("g", { filter: `url(#${id})` }, board);
  const rule = `@media (prefers-color-scheme: dark) { .${id} { filter: url(#${id}) } }`;
  return element("style", {}, rule) + element("g", { class: id }, board);
}
