/** The families of games. A new one is a folder beside this file, and a line here. */
import type { Variant } from "hansu";
import { checkers3d } from "./checkers-3d/index.ts";
import { chineseCheckers } from "./chinese-checkers/index.ts";
import { draughts } from "./draughts/index.ts";
import type { Family } from "./family.ts";
import { janggi } from "./janggi/index.ts";

/** In the order in which they are offered. */
export const FAMILIES: Record<Variant["family"], Family> = {
  janggi,
  draughts,
  "chinese-checkers": chineseCheckers,
  "checkers-3d": checkers3d,
};
