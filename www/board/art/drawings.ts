import type { VariantId } from "../../lib/types.ts";
import { draughts } from "../../games/draughts/drawing/index.ts";
import { eopgi } from "../../games/janggi/drawing/clear-pieces.ts";
import { janggi } from "../../games/janggi/drawing/index.ts";
import type { Look } from "./drawing.ts";
import { star } from "../../games/chinese-checkers/drawing/index.ts";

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
