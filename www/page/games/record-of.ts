import { Game, type GameRecord, type Side } from "../../lib/index.ts";
import { familyOf, words } from "../names.ts";
import { isoDate } from "../share/files.ts";
import type { SavedGame } from "../storage/saved-game.ts";

/** The tags that name the players, as PDN and GIB files have them. */
export const PLAYER_TAGS: Partial<Record<Side, string>> = {
  white: "White",
  black: "Black",
  cho: "초대국자",
  han: "한대국자",
};

/** A saved game as a record, with its date and the computer's seats. */
export function recordOf({ game, computer, level, started }: SavedGame): GameRecord {
  const record = Game.fromJSON(game).toRecord();
  const date = isoDate(started).replaceAll("-", ".");
  record.tags[familyOf(game.variant) === "janggi" ? "대국일자" : "Date"] = date;
  for (const side of computer) {
    record.tags[PLAYER_TAGS[side] ?? side] = `Hansu ${words.level(level)}`;
  }
  return record;
}
