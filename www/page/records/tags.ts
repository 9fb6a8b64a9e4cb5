import type { GameRecord, Side } from "hansu";
import { findVariant } from "../names.ts";
import { PLAYER_TAGS } from "./record-of.ts";

type Header = Pick<GameRecord, "variant" | "tags" | "result">;

/** Janggi PGN calls Cho White, and Han Black. */
const PGN_TAGS: Partial<Record<Side, string>> = { cho: "White", han: "Black" };

/** "Kim – Lee", or nothing if the record names nobody. */
export function playersOf(record: Header): string {
  const sides = findVariant(record.variant)?.sides ?? [];
  const names = sides.map((side, seat) =>
    // PlayStrategy numbers the players.
    tag(record, PLAYER_TAGS[side] ?? side, PGN_TAGS[side] ?? side, `P${seat + 1}`),
  );
  return names.filter(Boolean).join(" – ");
}

/** The event, the date and the result, as far as the record has them. */
export function occasionOf(record: Header): string {
  const event = tag(record, "Event", "대회명");
  const date = tag(record, "Date", "대국일자");
  const result = tag(record, "Result", "대국결과") || record.result;
  return [event, date, result].filter((part) => part && part !== "*").join(" · ");
}

/** The first of the named tags that says something: PDN writes question marks for "unknown". */
function tag({ tags }: Header, ...names: string[]): string {
  return names.map((name) => tags[name]).find((value) => value && /[^?.\s*-]/.test(value)) ?? "";
}
