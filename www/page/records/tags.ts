import type { GameRecord, Side } from "hansu";
import { findVariant } from "../names.ts";
import { PLAYER_TAGS } from "./record-of.ts";

export type Header = Pick<GameRecord, "variant" | "tags" | "result">;

/** Janggi PGN calls Cho White, and Han Black. */
const PGN_TAGS: Partial<Record<Side, string>> = { cho: "White", han: "Black" };

/** The names that a tag goes by: in PDN, and in GIB if that has its own. */
export const TAG_NAMES = {
  name: ["Title"],
  event: ["Event", "대회명"],
  date: ["Date", "대국일자"],
  result: ["Result", "대국결과"],
} as const;

/** The tags that may name a player, the usual one first. PlayStrategy numbers the players. */
export function playerTagNames(side: Side, seat: number): string[] {
  return [PLAYER_TAGS[side] ?? side, PGN_TAGS[side] ?? side, `P${seat + 1}`];
}

/** "Kim – Lee", or nothing if the record names nobody. */
export function playersOf(record: Header): string {
  const sides = findVariant(record.variant)?.sides ?? [];
  const names = sides.map((side, seat) => tagOf(record, playerTagNames(side, seat)));
  return names.filter(Boolean).join(" – ");
}

/** The name that the user gave a game, or else its players. */
export function titleOf(record: Header): string {
  return record.tags[TAG_NAMES.name[0]]?.trim() || playersOf(record);
}

/** The event, the date and the result, as far as the record has them; and under a name, the players. */
export function occasionOf(record: Header): string {
  const players = playersOf(record);
  const parts = [
    players !== titleOf(record) && players,
    tagOf(record, TAG_NAMES.event),
    tagOf(record, TAG_NAMES.date),
    tagOf(record, TAG_NAMES.result) || record.result,
  ];
  return parts.filter((part) => part && part !== "*").join(" · ");
}

/** The first of the named tags that says something: PDN writes question marks for "unknown". */
export function tagOf({ tags }: Header, names: readonly string[]): string {
  return names.map((name) => tags[name]).find((value) => value && /[^?.\s*-]/.test(value)) ?? "";
}
