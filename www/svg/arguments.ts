/** Checks what callers pass to `toSvg`. */

import { layoutOf } from "../board/art/drawings.ts";
import { COORDINATES, SCRIPTS, THEMES } from "../board/art/looks.ts";
import { failure, wrongArgument } from "../lib/error.ts";
import { type Message, message } from "../lib/messages.ts";
import { isPlainObject, shown } from "../lib/plain-data.ts";
import { checkChoice, checkOptions } from "../lib/record/arguments.ts";
import { isShapeList, SHAPE_FORM, squaresIn } from "../lib/shape.ts";
import type { Lang, Piece, Square, Variant } from "../lib/types.ts";
import { variants } from "../lib/variants.ts";
import { variantInfo } from "../shared/variant-info.ts";
import type { SvgDiagram, SvgOptions } from "./types.ts";

const WIDTH = { min: 16, max: 16_384 };

export function checkedVariant(source: SvgDiagram, lang: Lang): Variant {
  if (!isPlainObject(source as unknown) || !Array.isArray(source.pieces)) {
    throw wrongArgument(
      "source",
      message("board-expected-source", { form: "{ variant, pieces }" }),
      lang,
    );
  }
  checkChoice(
    "variant",
    source.variant,
    variants.map(({ id }) => id),
    lang,
  );
  return variantInfo(source.variant);
}

/** How many sides the board is for: `rules.players`, or else the fewest that have all the squares. */
export function sideCountOf({ pieces, rules }: SvgDiagram, variant: Variant, lang: Lang): number {
  const counts = variant.seatings.map(({ length }) => length);
  if (rules?.players !== undefined) {
    checkChoice("players", `${rules.players}`, counts.map(String), lang);
    return Number(rules.players);
  }
  const fits = (sides: number) => {
    const { points } = layoutOf({ variant, bottom: variant.sides[0] ?? "white", sides });
    return pieces.every((piece) => points.has(piece?.square));
  };
  return counts.find(fits) ?? Math.max(...counts);
}

export function checkPieces(
  pieces: readonly Piece[],
  variant: Variant,
  squares: ReadonlySet<Square>,
  lang: Lang,
): void {
  const bad = (cause: Message) => failure("bad-position", lang, cause);
  const taken = new Set<Square>();
  for (const piece of pieces) {
    const { square, side, kinds } = piece ?? {};
    if (!squares.has(square)) throw bad(message("no-square", { text: shown(square) }));
    if (taken.has(square)) throw bad(message("square-twice", { square }));
    taken.add(square);
    const isOfThisGame =
      variant.sides.includes(side) &&
      Array.isArray(kinds) &&
      (kinds.length === 1 || (kinds.length === 2 && variant.stacks)) &&
      Array.from(kinds).every((kind) => variant.kinds.includes(kind));
    if (!isOfThisGame) throw bad(message("foreign-piece", { square }));
  }
}

export function checkSvgOptions(
  options: SvgOptions,
  variant: Variant,
  squares: ReadonlySet<Square>,
): void {
  const lang = checkOptions(options, {
    orientation: variant.sides,
    theme: THEMES,
    script: SCRIPTS,
    coordinates: COORDINATES,
    shapes: null,
    width: null,
    title: null,
  });
  const { shapes = [], width = WIDTH.min, title = "" } = options;
  if (!(typeof width === "number" && width >= WIDTH.min && width <= WIDTH.max)) {
    const { min, max } = WIDTH;
    throw wrongArgument("width", message("expected-number-range", { min, max }), lang);
  }
  if (typeof title !== "string") throw wrongArgument("title", message("expected-string"), lang);
  if (!isShapeList(shapes)) {
    throw wrongArgument("shapes", message("expected-list-of", { form: SHAPE_FORM }), lang);
  }
  const stray = squaresIn(shapes).find((square) => !squares.has(square));
  if (stray !== undefined) {
    throw failure("bad-option", lang, message("no-square", { text: shown(stray) }));
  }
}
