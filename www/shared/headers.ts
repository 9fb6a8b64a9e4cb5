/** What a record's tags say about its game, whichever format they come from. */

import { type GameRecord, type Side, variants } from "hansu";

export type Header = Pick<GameRecord, "variant" | "tags" | "result">;

/** The tags that name a player, the usual one first. Janggi PGN calls Cho White, and Han Black. */
const PLAYER_TAGS: Partial<Record<Side, readonly string[]>> = {
  white: ["White"],
  black: ["Black"],
  cho: ["초대국자", "White", "Cho"],
  han: ["한대국자", "Black", "Han"],
};

/** The names that a tag goes by: in PDN, and in GIB if that has its own. */
export const TAG_NAMES = {
  name: ["Title"],
  event: ["Event", "대회명"],
  site: ["Site", "대국장소"],
  round: ["Round", "회전"],
  date: ["Date", "대국일자"],
  result: ["Result", "대국결과"],
} as const;

/** The tags that may name a player, the usual one first. PlayStrategy numbers the players. */
export function playerTagNames(side: Side, seat: number): string[] {
  return [...(PLAYER_TAGS[side] ?? [side]), `P${seat + 1}`];
}

/** The first of the named tags that says something: PDN writes question marks for "unknown". */
export function tagOf({ tags }: Header, names: readonly string[]): string {
  return names.map((name) => tags[name]).find((value) => value && /[^?.\s*-]/.test(value)) ?? "";
}

/** "Kim – Lee", in the order of the result. Nothing if the record names nobody. */
export function playersOf(record: Header): string {
  // A stored header may be of a variant that this release lacks.
  const sides = variants.find(({ id }) => id === record.variant)?.sides ?? [];
  const names = sides.map((side, seat) => tagOf(record, playerTagNames(side, seat)));
  return names.filter(Boolean).join(" – ");
}

/** The result as the file words it. Nothing for a game that has not ended. */
export function resultOf(record: Header): string {
  return tagOf(record, TAG_NAMES.result) || record.result.replace("*", "");
}

/** The event, its place, the round, the date and the result, as far as the record has them. */
export function detailsOf(record: Header, wordRound: (round: string) => string): string {
  const round = tagOf(record, TAG_NAMES.round);
  const parts = [
    tagOf(record, TAG_NAMES.event),
    tagOf(record, TAG_NAMES.site),
    // GIB has rounds that are words already, such as 결승.
    /^[\d.]+$/.test(round) ? wordRound(round) : round,
    tagOf(record, TAG_NAMES.date).replaceAll(".??", ""),
    resultOf(record),
  ];
  return parts.filter(Boolean).join(" · ");
}
