/** The files in weights/ that a search needs. Each is a chunk, loaded when first needed. */

import loaders from "../../generated/weights.ts";
import { lazyEach } from "../lazy.ts";
import type { State } from "../state.ts";
import type { Lang } from "../types.ts";
import { variantData } from "../variants.ts";
import type { PackedFile } from "./engine.ts";

const FULL_STRENGTH = 10;

const CHUNKS = lazyEach(loaders);

/** The names of the files for searching this game, or an earlier position of it. */
export function assetsFor(state: State, level = FULL_STRENGTH): string[] {
  const { network, endgame } = variantData(state.origin.variant);
  const usesTable = endgame && level === FULL_STRENGTH && state.pieces().length <= endgame.usedFrom;
  return [...(network ? [network] : []), ...(usesTable ? [endgame.name] : [])];
}

export async function fetchAsset(name: string, lang: Lang): Promise<PackedFile> {
  const chunk = await CHUNKS.get(name)?.(lang);
  return { name, packed: chunk?.default ?? "" };
}
