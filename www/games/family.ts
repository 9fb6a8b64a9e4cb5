import type { GameOptions, RuleOptions, Side, VariantId } from "hansu";
import type { MessageId } from "../page/i18n/catalogues.ts";
import type { Course } from "./lesson.ts";
import type { RulesPages } from "./rules-page.ts";
import type { FamilySetup } from "./setup.ts";

/** All that the page knows of a family of games, beyond what the library tells it. */
export interface Family<Id extends VariantId = never> {
  /** In the order in which they are offered. */
  readonly variants: Record<Id, VariantCard> & Partial<Record<VariantId, VariantCard>>;

  /** Its texts are the catalogue `<family>-rules`. */
  readonly loadRules: () => Promise<{ RULES_PAGES: RulesPages }>;
  /** Its texts are the catalogue `<family>-lessons`. */
  readonly loadLessons: () => Promise<{ COURSE: Course }>;
  /** Its texts are the catalogue `<family>-setup`. */
  readonly loadSetup: () => Promise<{ SETUP: FamilySetup }>;

  /** The text format in which its players exchange records, if they have one. */
  readonly recordFormat: "pdn" | "gib" | null;
  /** Whether each ply has a number of its own, or a round of one move by each side shares one. */
  readonly numbering: "plies" | "rounds";
  /** The score that fills about three quarters of the evaluation bar. */
  readonly clearLead: number;
  /** The numbers of players to choose from, where there is a choice. */
  readonly playerCounts?: readonly NonNullable<RuleOptions["players"]>[];
  /** Passing is an everyday move, so its button is always there. */
  readonly passesFreely?: true;
  readonly hasDrawOffers?: true;
  readonly hasByoYomi?: true;
  /** Each of the coach's themes has a lesson, whose id is the theme's name. */
  readonly hasThemeLessons?: true;
}

/** How one variant is introduced. */
export interface VariantCard {
  readonly blurb: MessageId<"blurbs">;
  /** A position that shows what sets the game apart, where its start would not. */
  readonly showcase?: GameOptions;
  /** The game whose rules and lessons a newcomer should take first. */
  readonly buildsOn?: VariantId;
  /** A side whose pieces are red, although it is named after another colour. */
  readonly redSide?: Side;
}
