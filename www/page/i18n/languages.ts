import { negotiateLanguages } from "@fluent/langneg";
import { LANGUAGES } from "../../generated/page-catalogues.ts";

/** Each folder of locales/, with its own name for itself. */
export { LANGUAGES };

export const LANGUAGE_TAGS = LANGUAGES.map(({ tag }) => tag);

/** The language on offer that best suits a reader of `wanted`, who prefers the first. */
export function bestLanguage(wanted: readonly string[]): string {
  const [best] = negotiateLanguages(wanted, LANGUAGE_TAGS);
  return best ?? "en";
}
