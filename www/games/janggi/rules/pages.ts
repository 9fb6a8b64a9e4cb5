import type { JanggiVariant } from "hansu";
import type { Section } from "../../rules-page.ts";
import { EOPGI_1, EOPGI_2 } from "./eopgi.ts";
import { JANGGI } from "./janggi.ts";

export const RULES_PAGES: Record<JanggiVariant, Section[]> = {
  janggi: JANGGI,
  "eopgi-1": EOPGI_1,
  "eopgi-2": EOPGI_2,
};
