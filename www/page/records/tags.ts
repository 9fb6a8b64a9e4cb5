import { type Header, playersOf, resultOf, TAG_NAMES, tagOf } from "../../shared/headers.ts";

export { type Header, playersOf, playerTagNames, TAG_NAMES, tagOf } from "../../shared/headers.ts";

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
    resultOf(record),
  ];
  return parts.filter(Boolean).join(" · ");
}
