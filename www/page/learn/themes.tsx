import type { Theme, VariantId } from "hansu";
import { texts } from "../i18n/texts.ts";
import { familyOf } from "../names.ts";
import { href } from "../router.ts";

const t = texts("themes");

/** Each draughts theme leads to its lesson. */
export function Themes({ variant, themes }: { variant: VariantId; themes: readonly Theme[] }) {
  if (themes.length === 0) return null;
  const hasLessons = familyOf(variant) === "draughts";
  return (
    <ul class="chips" aria-label={t("themes-title")}>
      {themes.map((theme) => (
        <li key={theme}>
          {hasLessons ? (
            <a href={href("learn", variant, theme)}>{t(`themes-${theme}`)}</a>
          ) : (
            t(`themes-${theme}`)
          )}
        </li>
      ))}
    </ul>
  );
}
