import type { GameOptions, Theme, VariantId } from "hansu";
import type { Course } from "./lesson.ts";
import type { RulesPages } from "./rules-page.ts";
import type { FamilySetup } from "./setup.ts";

/** All that the page knows of a family of games, beyond what `variants` tells it. */
export interface Family {
  /** The heading on the first screen that its games stand under. */
  readonly group: "janggi" | "draughts" | "many-players";
  /** The variants to offer first. Its others follow in the order of `variants`. */
  readonly offeredFirst?: readonly VariantId[];
  /** Only for the variants that need one. */
  readonly cards: Partial<Record<VariantId, VariantCard>>;

  /** Its texts are the catalogue `<family>-rules`. */
  readonly loadRules: () => Promise<{ RULES_PAGES: RulesPages }>;
  /** Its texts are the catalogue `<family>-lessons`. */
  readonly loadLessons: () => Promise<{ COURSE: Course }>;
  /** Its texts are the catalogue `<family>-setup`. */
  readonly loadSetup: () => Promise<{ SETUP: FamilySetup }>;

  /** Its clocks can give a fixed time for each move once the main time is spent. */
  readonly hasByoYomi?: true;
  /** For the coach's themes that a lesson teaches, its id. */
  readonly themeLessons?: Readonly<Partial<Record<Theme, string>>>;
  /** The number of a seat's team, from 1, if partners do not sit opposite each other. */
  readonly teamOf?: (seat: number) => number;
  /** How many play in a FEN, if a side may have no pieces in it. */
  readonly playersIn?: (fen: string) => number;
}

/** How a variant is introduced, besides its line in blurbs.ftl. */
export interface VariantCard {
  /** A position that shows what sets the game apart, where its start would not. */
  readonly showcase?: GameOptions;
  /** The game whose rules and lessons a newcomer should take first. */
  readonly buildsOn?: VariantId;
}
