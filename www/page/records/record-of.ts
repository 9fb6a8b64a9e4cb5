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

/** A saved game as a record, with its date and who sat where. */
export function recordOf({ game, computer, level, started, friend }: SavedGame): GameRecord {
  const record = Game.fromJSON(game).toRecord();
  const date = isoDate(started).replaceAll("-", ".");
  record.tags[variantInfo(game.variant).formats.includes("gib") ? "대국일자" : "Date"] = date;
  const { sides } = record.root.game();
  for (const side of sides) {
    const isAlone = computer.length === sides.length - 1 || side === friend?.side;
    const person = isAlone ? t("common-you") : friend && t("common-friend");
    const name = computer.includes(side) ? t("common-computer-in-record", { level }) : person;
    if (name) record.tags[PLAYER_TAGS[side] ?? side] = name;
  }
  return record;
}
