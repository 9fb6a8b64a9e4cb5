import { Game, type GameRecord, type Side } from "hansu";
import { variantInfo } from "../../shared/variant-info.ts";
import { texts } from "../i18n/texts.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { isoDate } from "./files.ts";

const t = texts("common");

/** The tags that name the players, as PDN and GIB files have them. */
export const PLAYER_TAGS: Partial<Record<Side, string>> = {
  white: "White",
  black: "Black",
  cho: "초대국자",
  han: "한대국자",
};

export function recordOf(saved: SavedGame): GameRecord {
  const record = Game.fromJSON(saved.game).toRecord();
  record.tags = tagsOf(saved);
  return record;
}

/** The tags that the user has given a saved game, or else its date and who sat where. */
export function tagsOf(saved: SavedGame): Record<string, string> {
  const { game, computer, level, started, friend } = saved;
  if (saved.tags) return { ...saved.tags.values };
  const { formats, seatings } = variantInfo(game.variant);
  const date = isoDate(started).replaceAll("-", ".");
  const tags: Record<string, string> = { [formats.includes("gib") ? "대국일자" : "Date"]: date };
  const sides = seatings.find(({ length }) => length === (game.rules.players ?? 2)) ?? [];
  for (const side of sides) {
    const isAlone = computer.length === sides.length - 1 || side === friend?.side;
    const person = isAlone ? t("common-you") : friend && t("common-friend");
    const name = computer.includes(side) ? t("common-computer-in-record", { level }) : person;
    if (name) tags[PLAYER_TAGS[side] ?? side] = name;
  }
  return tags;
}
