import type { GameRecord } from "../../lib/index.ts";
import { PLAYER_TAGS } from "../games/record-of.ts";
import { findVariant } from "../names.ts";

/** "Kim – Lee", or nothing if the record names nobody. */
export function playersOf(record: GameRecord): string {
  const sides = findVariant(record.variant)?.sides ?? [];
  const names = sides.map((side, index) => {
    // Janggi PGN calls Cho White, and Han Black.
    return tag(record, PLAYER_TAGS[side] ?? side, ["White", "Black"][index] ?? side);
  });
  return names.filter(Boolean).join(" – ");
}

/** The event, the date and the result, as far as the record has them. */
export function occasionOf(record: GameRecord): string {
  const event = tag(record, "Event", "대회명");
  const date = tag(record, "Date", "대국일자");
  const result = tag(record, "Result", "대국결과") || record.result;
  return [event, date, result].filter((part) => part && part !== "*").join(" · ");
}

/** The first of the named tags that says something: PDN writes question marks for "unknown". */
function tag({ tags }: GameRecord, ...names: string[]): string {
  return names.map((name) => tags[name]).find((value) => value && /[^?.\s*-]/.test(value)) ?? "";
}
