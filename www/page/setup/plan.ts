import { Game, type JanggiSetup, type RuleOptions, type Side } from "hansu";
import * as v from "valibot";
import { libraryLanguage } from "../i18n/texts.ts";
import { familyOf } from "../names.ts";
import { createGame, LEVELS, openGame, preferredLevel } from "../play/start.ts";
import { type Position, positionHref } from "../position.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import type { TimeControl } from "../storage/saved-game.ts";
import { libraryName, libraryObject } from "../storage/schemas.ts";

export const SETUPS: readonly JanggiSetup[] = ["inner", "outer", "left", "right"];

/** The choices on the new-game screen. They are remembered for each variant. */
export interface Plan {
  readonly rules: RuleOptions;
  /** The sides that people play, or one side drawn by lot. The computer plays the rest. */
  readonly people: readonly Side[] | "random";
  readonly level: number;
  readonly setup: { readonly cho: JanggiSetup; readonly han: JanggiSetup };
  readonly ballot: boolean | "tournament";
  readonly minutes: number;
  /** Seconds added for each move, or the count and the seconds of byo-yomi periods. */
  readonly extra: readonly [increment: number, periods: number, period: number];
}

const StoredPlan = v.object({
  rules: libraryObject<RuleOptions>(),
  people: v.union([v.array(libraryName<Side>()), v.literal("random")]),
  level: v.picklist(LEVELS),
  setup: v.object({ cho: v.picklist(SETUPS), han: v.picklist(SETUPS) }),
  ballot: v.union([v.boolean(), v.literal("tournament")]),
  minutes: v.number(),
  extra: v.tuple([v.number(), v.number(), v.number()]),
});

export interface PlanProps {
  plan: Plan;
  /** The start position that the plan gives. */
  game: Game;
  onChange: (changes: Partial<Plan>) => void;
}

/** Throws if `start` is not a possible position. */
export function firstPlan(start: Position): Plan {
  const { variant, ...options } = start;
  const usual: Plan = {
    rules: start.rules,
    people: [new Game(variant, { ...options, lang: libraryLanguage() }).turn],
    level: preferredLevel(),
    setup: { cho: "inner", han: "inner" },
    ballot: false,
    minutes: 0,
    extra: [0, 0, 0],
  };
  const draft = readLocal(draftKey(start), StoredPlan, "sessionStorage");
  const stored = start.fen ? undefined : readLocal(`plan.${variant}`, StoredPlan);
  try {
    const plan = draft ?? withComputersSetup({ ...usual, ...stored, level: usual.level });
    preview(start, plan);
    return plan;
  } catch {
    return usual;
  }
}

/** Keeps the choices made so far, until the game begins. */
export function keepDraft(start: Position, plan: Plan | undefined): void {
  writeLocal(draftKey(start), plan, "sessionStorage");
}

function draftKey(start: Position): string {
  return `plan${positionHref("new", start)}`;
}

/** The computer varies its setup from game to game. */
function withComputersSetup(plan: Plan): Plan {
  const choose = (side: "cho" | "han") => {
    const isOwn = plan.people === "random" || plan.people.includes(side);
    return isOwn ? plan.setup[side] : (pick(SETUPS) ?? "inner");
  };
  return { ...plan, setup: { han: choose("han"), cho: choose("cho") } };
}

export function preview({ variant, fen }: Position, { rules, setup }: Plan): Game {
  if (fen) return new Game(variant, { fen, rules, lang: libraryLanguage() });
  return new Game(variant, familyOf(variant) === "janggi" ? { rules, setup } : { rules });
}

export function begin(start: Position, plan: Plan): void {
  const { rules, ballot, level } = plan;
  const game = ballot ? new Game(start.variant, { rules, ballot }) : preview(start, plan);
  const people = plan.people === "random" ? [pick(game.sides)] : plan.people;
  const computer = game.sides.filter((side) => !people.includes(side));
  if (!start.fen) writeLocal(`plan.${start.variant}`, plan);
  writeLocal("level", level);
  keepDraft(start, undefined);
  openGame(createGame(game, { computer, level, control: timeControl(plan) }));
}

function timeControl({ minutes, extra: [increment, periods, period] }: Plan): TimeControl | null {
  if (!minutes) return null;
  return { main: minutes * 60_000, increment: increment * 1000, periods, period: period * 1000 };
}

function pick<T>(items: readonly T[]): T | undefined {
  return items[Math.floor(Math.random() * items.length)];
}
