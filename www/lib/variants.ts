import { frozen } from "./frozen.ts";
import type { Variant, VariantId } from "./types.ts";

type Family = Pick<Variant, "family" | "sides" | "kinds">;

const draughts: Family = { family: "draughts", sides: ["white", "black"], kinds: ["man", "king"] };

const janggi: Family = {
  family: "janggi",
  sides: ["cho", "han"],
  kinds: ["general", "chariot", "cannon", "horse", "elephant", "guard", "soldier"],
};

const star: Family = {
  family: "chinese-checkers",
  sides: ["A", "B", "C", "D", "E", "F"],
  kinds: ["marble"],
};

function variant(id: VariantId, en: string, ko: string, family: Family): Variant {
  return { id, name: en, names: { en, ko }, ...family };
}

/** Every game that Hansu plays. */
export const variants: readonly Variant[] = frozen([
  variant("english", "English draughts", "영국식 체커", { ...draughts, sides: ["black", "white"] }),
  variant("international", "International draughts", "국제 체커", draughts),
  variant("brazilian", "Brazilian draughts", "브라질식 체커", draughts),
  variant("russian", "Russian draughts", "러시아식 체커", draughts),
  variant("turkish", "Turkish draughts", "터키식 체커", draughts),
  variant("janggi", "Janggi", "장기", janggi),
  variant("eopgi-1", "Eopgi Janggi 1", "업기장기 1", janggi),
  variant("eopgi-2", "Eopgi Janggi 2", "업기장기 2", janggi),
  variant("chinese-checkers", "Chinese Checkers", "차이니즈 체커", star),
]);
