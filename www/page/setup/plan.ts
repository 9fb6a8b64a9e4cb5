import { Game, type RuleOptions, type Side } from "hansu";
import * as v from "valibot";
import type { FamilySetup, StartOptions } from "../../games/setup.ts";
import { libraryLanguage } from "../i18n/texts.ts";
import { createGame, LEVELS, openGame, preferredLevel } from "../play/start.ts";
import { type Position, positionHref } from "../position.ts";
import { type Area, readLocal, writeLocal } from "../storage/local.ts";
import type { TimeControl } from "../storage/saved-game.ts";
import { libraryName, libraryObject } from "../storage/schemas.ts";
import { pickAtRandom } from "./random.ts";

/** The choices that every game has. */
const CommonChoices = v.object({
  rules: libraryObject<RuleOptions>(),
  /** The sides that people play, or one side drawn by lot. The computer plays the rest. */
  people: v.union([v.pipe(v.array(libraryName<Side>()), v.readonly()), v.literal("random")]),
  /** Whether a friend plays the other side, through links, in place of the computer. */
  byLink: v.optional(v.boolean()),
  level: v.picklist(LEVELS),
  minutes: v.number(),
  /** Seconds added for each move, then the count and the seconds of byo-yomi periods. */
  extra: v.tuple([v.number(), v.number(), v.number()]),
});

/** The choices on the new-game screen. They are remembered for each variant. */
export interface Plan extends v.InferOutput<typeof CommonChoices> {
  /** The family's own choices. In storage they stand beside the others. */
  startOptions: StartOptions;
}

export interface PlanProps {
  plan: Plan;
  /** The start position that the plan gives. */
  game: Game;
  onChange: (changes: Partial<Plan>) => void;
}

/** This tab's unfinished choices, else the last game's. Throws if `start` is not a possible position. */
export function firstPlan(start: Position, setup: FamilySetup): Plan {
  const { variant, ...options } = start;
  const { turn, sides } = new Game(variant, { ...options, lang: libraryLanguage() });
  const usual: Plan = {
    rules: start.rules,
    people: [turn],
    level: preferredLevel(),
    minutes: 0,
    extra: [0, 0, 0],
    startOptions: v.parse(setup.StartOptions, {}),
  };
  const last = start.fen ? undefined : readPlan(`plan.${variant}`, "localStorage", setup);
  const draft = readPlan(draftKey(start), "sessionStorage", setup);
  const plan =
    draft ?? withComputersChoices({ ...(last ?? usual), level: usual.level }, sides, setup);
  try {
    preview(start, plan);
    return plan;
  } catch {
    return usual;
  }
}

/** Keeps the choices made so far, until the game begins. */
export function keepDraft(start: Position, plan: Plan): void {
  writeLocal(draftKey(start), storedForm(plan), "sessionStorage");
}

/** The position before any move, even one that a ballot draws. Throws if the plan is impossible. */
export function preview(start: Position, plan: Plan): Game {
  return gameFor(start, plan).at(0);
}

export function begin(start: Position, plan: Plan): void {
  const { level } = plan;
  const game = gameFor(start, plan);
  const people = plan.people === "random" ? [pickAtRandom(game.sides)] : plan.people;
  const computer = game.sides.filter((side) => !people.includes(side));
  if (!start.fen) writeLocal(`plan.${start.variant}`, storedForm(plan));
  writeLocal("level", level);
  writeLocal(draftKey(start), undefined, "sessionStorage");
  const seating = isByLink(plan, game)
    ? { computer: [], sideByLink: people[0] }
    : { computer, control: timeControl(plan) };
  openGame(createGame(game, { ...seating, level }));
}

/** Links go between two players. */
export function isByLink({ byLink }: Plan, { sides }: Game): boolean {
  return byLink === true && sides.length === 2;
}

function gameFor({ variant, fen }: Position, { rules, startOptions }: Plan): Game {
  return new Game(
    variant,
    fen ? { fen, rules, lang: libraryLanguage() } : { ...startOptions, rules },
  );
}

function withComputersChoices(plan: Plan, sides: readonly Side[], setup: FamilySetup): Plan {
  const people = plan.people === "random" || plan.byLink ? sides : plan.people;
  const startOptions = setup.withComputersChoices?.(plan.startOptions, people);
  return startOptions ? { ...plan, startOptions } : plan;
}

function readPlan(key: string, area: Area, setup: FamilySetup): Plan | undefined {
  const common = readLocal(key, CommonChoices, area);
  const startOptions = readLocal(key, setup.StartOptions, area);
  return common && startOptions && { ...common, startOptions };
}

function storedForm({ startOptions, ...common }: Plan): object {
  return { ...common, ...startOptions };
}

function draftKey(start: Position): string {
  return `plan${positionHref("new", start)}`;
}

function timeControl({ minutes, extra: [increment, periods, period] }: Plan): TimeControl | null {
  if (!minutes) return null;
  return { main: minutes * 60_000, increment: increment * 1000, periods, period: period * 1000 };
}
