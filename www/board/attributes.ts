/** Reads the element's attributes into `Settings`, and says what is wrong with a bad one. */

import { message } from "../lib/messages.ts";
import { shown } from "../lib/plain-data.ts";
import { isShapeList, SHAPE_FORM, squaresIn } from "../lib/shape.ts";
import type { ErrorCode, Lang, Side, Variant, VariantId } from "../lib/types.ts";
import { variants } from "../lib/variants.ts";
import { variantInfo } from "../shared/variant-info.ts";
import { COORDINATES, SCRIPTS, THEMES } from "./art/looks.ts";
import { isPieceImages, PIECE_IMAGES_FORM } from "./property-checks.ts";
import { formatFor, langOf } from "./text.ts";
import type {
  BoardControls,
  BoardCoordinates,
  BoardMode,
  BoardTheme,
  PieceImages,
  PieceScript,
  Shape,
} from "./types.ts";

/** A change to one of these starts a new game. */
export const SOURCES = ["variant", "fen", "rules", "record", "game-index", "diagram"] as const;
export const ATTRIBUTES = [
  ...SOURCES,
  "mode",
  "computer",
  "movable",
  "level",
  "orientation",
  "lang",
  "theme",
  "script",
  "coordinates",
  "controls",
  "ply",
  "autoplay",
  "shapes",
  "drawable",
  "premove",
  "piece-images",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export interface Settings {
  readonly variant: Variant;
  readonly computer: readonly Side[];
  readonly movable: readonly Side[];
  readonly level: number;
  readonly bottom: Side;
  /** How many sides play. */
  readonly sides: number;
  readonly lang: Lang;
  readonly theme: BoardTheme;
  readonly script: PieceScript;
  readonly coordinates: BoardCoordinates;
  readonly controls: BoardControls;
  /** `Infinity` for the last. */
  readonly ply: number | null;
  /** Milliseconds between moves. */
  readonly autoplay: number | null;
  /** Those of the attribute, if there is one. */
  readonly shapes: readonly Shape[] | null;
  readonly drawable: boolean;
  readonly premove: boolean;
  readonly pieceImages: PieceImages | null;
}

export const DEFAULTS: Settings = {
  variant: variantInfo("english"),
  computer: [],
  movable: [],
  level: 10,
  bottom: "white",
  sides: 2,
  lang: "en",
  theme: "light",
  script: "hanja",
  coordinates: "auto",
  controls: "auto",
  ply: null,
  autoplay: null,
  shapes: null,
  drawable: false,
  premove: false,
  pieceImages: null,
};

/** Thrown inside the element, which shows it and fires `error`. */
export class BadAttribute extends Error {
  readonly attribute: Attribute;
  readonly code: ErrorCode;

  constructor(attribute: Attribute, cause: string, code: ErrorCode = "bad-option") {
    super(`${attribute}: ${cause}`);
    this.attribute = attribute;
    this.code = code;
  }
}

function match<T extends string>(
  element: Element,
  name: Attribute,
  value: string,
  allowed: readonly T[],
): T {
  const found = allowed.find((each) => each.toLowerCase() === value.toLowerCase());
  if (found) return found;
  const cause = message("board-not-one-of", {
    value: value.slice(0, 40),
    allowed: allowed.join(", "),
  });
  throw new BadAttribute(name, formatFor(element, cause));
}

function oneOf<const T extends string>(element: Element, name: Attribute, allowed: readonly T[]) {
  const value = element.getAttribute(name)?.trim();
  return value ? match(element, name, value, allowed) : undefined;
}

export const variantOf = (element: Element): VariantId | undefined =>
  oneOf(
    element,
    "variant",
    variants.map(({ id }) => id),
  );

export const modeOf = (element: Element): BoardMode | undefined =>
  oneOf(element, "mode", ["play", "view", "edit", "puzzle"]);

/** Nine digits at most, so that it also fits a timer. */
export function wholeNumber(element: Element, name: Attribute, least: number): number | null {
  const text = element.getAttribute(name)?.trim();
  if (!text) return null;
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new BadAttribute(name, formatFor(element, message("board-not-whole", { least })));
}

/** `form` is what the message shows of a value that `fits`. */
function json<T>(
  element: Element,
  name: Attribute,
  fits: (value: unknown) => value is T,
  form: string,
): T | null {
  const text = element.getAttribute(name)?.trim();
  if (!text) return null;
  try {
    const value: unknown = JSON.parse(text);
    if (fits(value)) return value;
  } catch {}
  throw new BadAttribute(name, formatFor(element, message("board-not-of-form", { form })));
}

function shapesOf(element: Element, { board }: Variant): readonly Shape[] | null {
  const shapes = json(element, "shapes", isShapeList, `[${SHAPE_FORM}]`);
  const isOnBoard = (square: string) => board.squares.some(({ name }) => name === square);
  const stray = squaresIn(shapes ?? []).find((square) => !isOnBoard(square));
  if (stray === undefined) return shapes;
  throw new BadAttribute(
    "shapes",
    formatFor(element, message("no-square", { text: shown(stray) })),
  );
}

const AUTOPLAY_MS = 1000;

const LEVELS = Array.from({ length: 10 }, (_, index) => `${index + 1}`);

/**
 * `playing` are the sides in the game. With no `orientation`, `usualBottom` is at the bottom, unless
 * the user moves only other sides.
 */
export function readSettings(
  element: Element,
  variant: Variant,
  playing: readonly Side[],
  usualBottom: Side,
): Settings {
  const { sides } = variant;
  const listed = (name: Attribute) =>
    element
      .getAttribute(name)
      ?.split(/[\s,]+/)
      .filter(Boolean)
      .map((side) => match(element, name, side, sides));
  const computer = listed("computer") ?? [];
  const movable = (listed("movable") ?? playing).filter((side) => !computer.includes(side));
  const usersSide = movable.includes(usualBottom) ? usualBottom : movable[0];
  return {
    variant,
    computer,
    movable,
    level: Number(oneOf(element, "level", LEVELS) ?? DEFAULTS.level),
    bottom: oneOf(element, "orientation", sides) ?? usersSide ?? usualBottom,
    sides: playing.length,
    lang: langOf(element),
    theme: oneOf(element, "theme", THEMES) ?? DEFAULTS.theme,
    script: oneOf(element, "script", SCRIPTS) ?? DEFAULTS.script,
    coordinates: oneOf(element, "coordinates", COORDINATES) ?? "auto",
    controls: oneOf(element, "controls", ["auto", "none", "moves"]) ?? "auto",
    ply: element.getAttribute("ply") === "last" ? Infinity : wholeNumber(element, "ply", 0),
    autoplay: element.hasAttribute("autoplay")
      ? (wholeNumber(element, "autoplay", 1) ?? AUTOPLAY_MS)
      : null,
    shapes: shapesOf(element, variant),
    drawable: element.hasAttribute("drawable"),
    premove: element.hasAttribute("premove"),
    pieceImages: json(element, "piece-images", isPieceImages, PIECE_IMAGES_FORM),
  };
}
