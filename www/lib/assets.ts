/** The files that a search needs. Each is a chunk of its own, loaded when first needed. */

import type { Game } from "./game.ts";
import { lazy } from "./lazy.ts";
import type { Asset } from "./search/client.ts";
import type { VariantId } from "./types.ts";

function asset(name: string, load: () => Promise<{ default: string }>): Asset {
  const chunk = lazy(load);
  return { name, get: async (lang) => (await chunk(lang)).default };
}

const eopgi = asset("eopgi", () => import("../generated/weights/eopgi.json"));

const NETWORKS: Partial<Record<VariantId, Asset>> = {
  english: asset("english", () => import("../generated/weights/english.json")),
  international: asset("international", () => import("../generated/weights/international.json")),
  brazilian: asset("brazilian", () => import("../generated/weights/brazilian.json")),
  russian: asset("russian", () => import("../generated/weights/russian.json")),
  turkish: asset("turkish", () => import("../generated/weights/turkish.json")),
  janggi: asset("janggi", () => import("../generated/weights/janggi.json")),
  "eopgi-1": eopgi,
  "eopgi-2": eopgi,
};

const kings = asset("russian-endgame", () => import("../generated/weights/russian-endgame.json"));

const ENDGAMES: Partial<Record<VariantId, Asset>> = {
  english: asset("english-endgame", () => import("../generated/weights/english-endgame.json")),
  brazilian: kings,
  russian: kings,
};
/** Full strength uses a table from this many pieces down, as `endgame::NEAR` in Rust says. */
const NEAR = 7;

/** What searching this game, or an earlier position of it, needs. */
export function assetsFor(game: Game, level: unknown = 10): Asset[] {
  const near = level === 10 && game.pieces.length <= NEAR;
  const assets = [NETWORKS[game.variant], near ? ENDGAMES[game.variant] : undefined];
  return assets.filter((needed) => needed !== undefined);
}
