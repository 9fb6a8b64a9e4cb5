import type { VariantId } from "../../lib/types.ts";
import { draughts } from "./draughts.ts";
import { eopgi } from "./eopgi.ts";
import { janggi } from "./janggi.ts";
import type { Look } from "./look.ts";
import { star } from "./star.ts";

export const LOOKS: Record<VariantId, Look> = {
  english: draughts,
  international: draughts,
  brazilian: draughts,
  russian: draughts,
  turkish: draughts,
  janggi,
  "eopgi-1": eopgi,
  "eopgi-2": eopgi,
  "chinese-checkers": star,
};
