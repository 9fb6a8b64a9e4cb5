/** Reads the attributes. */

import { variants } from "../lib/index.ts";
import type { ErrorCode, Lang, Side, VariantId } from "../lib/types.ts";
import { TEXT } from "./text.ts";
import type {
  BoardControls,
  BoardCoordinates,
  BoardMode,
  BoardTheme,
  PieceScript,
} from "./types.ts";

/** A change to one of these starts a new game. */
export const SOURCES = ["variant", "fen", "rules", "record"] as const;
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
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export interface Settings {
  readonly variant: VariantId;
  readonly computer: readonly Side[];
  readonly movable: readonly Side[];
  readonly level: number;
  readonly bottom: Side;
  readonly lang: Lang;
  readonly theme: BoardTheme;
  readonly script: PieceScript;
  readonly coordinates: BoardCoordinates;
  readonly controls: BoardControls;
}

export const DEFAULTS: Settings = {
  variant: "english",
  computer: [],
  movable: [],
  level: 10,
  bottom: "white",
  lang: "en",
  theme: "light",
  script: "hanja",
  coordinates: "auto",
  controls: "auto",
};

export class BadAttribute extends Error {
  readonly attribute: Attribute;
  readonly code: ErrorCode;

  constructor(attribute: Attribute, cause: string, code: ErrorCode = "bad-option") {
    super(`${attribute}: ${cause}`);
    this.attribute = attribute;
    this.code = code;
  }
}

/** The language of the nearest `lang`, also from inside a shadow root. */
export function langOf(element: Element): Lang {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  const isShadow = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && "host" in root;
  if (tag == null && isShadow) return langOf((root as ShadowRoot).host);
  return /^\s*ko\b/i.test(tag ?? "") ? "ko" : "en";
}

function match<T extends string>(
  element: Element,
  name: Attribute,
  value: string,
  allowed: readonly T[],
): T {
  const found = allowed.find((each) => each.toLowerCase() === value.toLowerCase());
  if (found) return found;
  const cause = TEXT[langOf(element)].notOneOf(value.slice(0, 40), allowed.join(", "));
  throw new BadAttribute(name, cause);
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

export const sidesOf = (variant: VariantId): readonly Side[] =>
  variants.find(({ id }) => id === variant)?.sides ?? [];

const LEVELS = Array.from({ length: 10 }, (_, index) => `${index + 1}`);

/** `playing` are the sides in the game. `seat` is at the bottom unless an attribute says otherwise. */
export function readSettings(
  element: Element,
  variant: VariantId,
  playing: readonly Side[],
  seat: Side,
): Settings {
  const sides = sidesOf(variant);
  const listed = (name: Attribute) =>
    element
      .getAttribute(name)
      ?.split(/[\s,]+/)
      .filter(Boolean)
      .map((side) => match(element, name, side, sides));
  const computer = listed("computer") ?? [];
  const movable = (listed("movable") ?? playing).filter((side) => !computer.includes(side));
  const [own = seat] = movable.includes(seat) ? [] : movable;
  return {
    variant,
    computer,
    movable,
    level: Number(oneOf(element, "level", LEVELS) ?? DEFAULTS.level),
    bottom: oneOf(element, "orientation", sides) ?? own,
    lang: langOf(element),
    theme: oneOf(element, "theme", ["light", "dark", "auto", "contrast"]) ?? DEFAULTS.theme,
    script: oneOf(element, "script", ["hanja", "hangul", "pictures"]) ?? DEFAULTS.script,
    coordinates: oneOf(element, "coordinates", ["auto", "algebraic", "none"]) ?? "auto",
    controls: oneOf(element, "controls", ["auto", "none"]) ?? "auto",
  };
}
