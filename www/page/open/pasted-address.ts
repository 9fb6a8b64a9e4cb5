import { Game, readFen, readLink, type VariantId } from "hansu";
import type { HansuBoard } from "hansu/board";
import { OFFERED } from "../families.ts";
import { libraryLanguage } from "../i18n/texts.ts";
import { lastVariant, positionHref } from "../position.ts";
import { href, parseAddress, withView } from "../router.ts";

/** The address of a pasted link or FEN, or nothing for any other text. Throws if it is a damaged one. */
export function addressIn(pasted: string, variant?: VariantId): string | undefined {
  const text = pasted.trim();
  const hash = /^\S*?(#(?:link|friend)\/\S*)$/.exec(text)?.[1];
  if (hash === undefined) return positionAddress(text, variant);
  const { name, args, view } = parseAddress(hash.replace(/[">]+\W*$/, ""));
  const [link = ""] = args;
  readLink(link, { lang: libraryLanguage() });
  return withView(href(name, link), Object.fromEntries(view));
}

/** A FEN does not name its game, so the one on the screen is tried first. */
function positionAddress(fen: string, chosen: VariantId | undefined): string | undefined {
  const shown = document.querySelector<HansuBoard>(".board-screen hansu-board")?.variant;
  const candidates = chosen ? [chosen] : [shown ?? lastVariant(), ...OFFERED];
  let refusal: unknown;
  for (const variant of candidates.filter((variant) => isFenOf(variant, fen))) {
    try {
      return positionHref("analysis", new Game(variant, { fen, lang: libraryLanguage() }));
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
