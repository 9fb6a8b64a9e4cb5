/** Finds a variant's entries in www/games, and loads the parts that are fetched on demand. */

import {
  HansuError,
  type Puzzle,
  type RuleOptions,
  type Side,
  type Variant,
  type VariantId,
  variants,
} from "hansu";
import type { Family, VariantCard } from "../games/family.ts";
import { FAMILIES } from "../games/index.ts";
import type { Course } from "../games/lesson.ts";
import type { Section } from "../games/rules-page.ts";
import type { FamilySetup } from "../games/setup.ts";
import { variantInfo } from "../shared/variant-info.ts";
import { texts, withTexts } from "./i18n/texts.ts";
import { sideName } from "./names.ts";
import { settings } from "./settings/settings.ts";

const t = texts("common");

/** Every variant, in the order in which they are offered. */
export const OFFERED = Object.entries(FAMILIES).flatMap(([name, { offeredFirst = [] }]) => {
  const all = variants.filter(({ family }) => family === name).map(({ id }) => id);
  return [...new Set([...offeredFirst, ...all])];
}) as [VariantId, ...VariantId[]];

/** The same, under the headings of the first screen. */
export const GROUPS = [...new Set(Object.values(FAMILIES).map(({ group }) => group))].map(
  (group) => ({
    group,
    ids: OFFERED.filter((id) => familyOf(id).group === group),
  }),
);

function familyNameOf(id: VariantId): Variant["family"] {
  return variants.find((variant) => variant.id === id)?.family ?? unknownVariant(id);
}

function unknownVariant(id: string): never {
  throw new HansuError("bad-option", t("common-no-such-game", { id }));
}

export function familyOf(id: VariantId): Family {
  return FAMILIES[familyNameOf(id)];
}

export function cardOf(id: VariantId): VariantCard {
  return familyOf(id).cards[id] ?? {};
}

export async function loadRulesPage(id: VariantId): Promise<readonly Section[]> {
  const { RULES_PAGES } = await withTexts(familyOf(id).loadRules(), `${familyNameOf(id)}-rules`);
  return RULES_PAGES[id] ?? unknownVariant(id);
}

/** With only the lessons that this variant lists. */
export async function loadCourse(id: VariantId): Promise<Course> {
  const { COURSE } = await withTexts(familyOf(id).loadLessons(), `${familyNameOf(id)}-lessons`);
  return { ...COURSE, lessons: COURSE.lessons.filter(({ variants }) => variants.includes(id)) };
}

export async function loadFamilySetup(id: VariantId): Promise<FamilySetup> {
  const { SETUP } = await withTexts(familyOf(id).loadSetup(), `${familyNameOf(id)}-setup`);
  return SETUP;
}

export function hasPuzzles(variant: Variant): variant is Variant & { id: Puzzle["variant"] } {
  return variant.hasPuzzles;
}

/** The numbers of players that a variant can have, fewest first. */
export function playerCountsOf(id: VariantId) {
  return variantInfo(id).seatings.map(
    ({ length }) => length as NonNullable<RuleOptions["players"]>,
  );
}

/** The side whose pieces are red although its name is not. A high-contrast board has none. */
export function redSideOf(id: VariantId): Side | undefined {
  return settings.value.contrast ? undefined : (variantInfo(id).look.redSide ?? undefined);
}

/** A side's name, with its pieces' colour where that is another. */
export function sideLabel(id: VariantId, side: Side): string {
  const name = sideName(side);
  return side === redSideOf(id) ? t("common-with-red-pieces", { side: name }) : name;
}
