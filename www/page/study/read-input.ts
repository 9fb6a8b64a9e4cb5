import {
  GameRecord,
  HansuError,
  type Reading,
  readFen,
  readGames,
  readLink,
  type VariantId,
} from "../../lib/index.ts";
import { CATALOGUE } from "../home/catalogue.ts";
import { lang } from "../i18n.ts";
import { lastVariant } from "../position.ts";
import { route } from "../router.ts";
import { t } from "./strings.ts";
import { current } from "./study.ts";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Reads whatever a user may bring: a file, or the text of a record, a link or a position. */
export async function readInput(input: File | string, variant?: VariantId): Promise<Reading> {
  const options = { lang: lang(), ...(variant && { variant }) };
  if (typeof input !== "string") {
    if (input.size > MAX_FILE_BYTES) throw new HansuError("too-large", t.tooLarge);
    return readGames(new Uint8Array(await input.arrayBuffer()), options);
  }
  const text = input.trim();
  const link = /^\S*#link\/(\S*)$/.exec(text)?.[1];
  const record = link === undefined ? asPosition(text, variant) : readLink(link, { lang: lang() });
  return record ? { games: [record], errors: [], warnings: [] } : readGames(text, options);
}

/** A FEN does not name its game, so the one on the screen is tried first. */
function asPosition(fen: string, chosen: VariantId | undefined): GameRecord | undefined {
  const shown = route.value.name === "analysis" ? current.value?.record.variant : undefined;
  const candidates = chosen ? [chosen] : [shown ?? lastVariant(), ...CATALOGUE];
  let refusal: unknown;
  for (const variant of candidates.filter((variant) => isFenOf(variant, fen))) {
    try {
      return new GameRecord(variant, { fen, lang: lang() });
    } catch (error) {
      refusal ??= error;
    }
  }
  if (refusal) throw refusal;
  return undefined;
}

function isFenOf(variant: VariantId, text: string): boolean {
  try {
    return Boolean(readFen(variant, text));
  } catch {
    return false;
  }
}
