import type { Theme, VariantId } from "hansu";
import { familyOf } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { href } from "../router.ts";

const t = texts("themes");

/** A theme leads to its lesson, in a family that has those. */
export function Themes({ variant, themes }: { variant: VariantId; themes: readonly Theme[] }) {
  if (themes.length === 0) return null;
  const hasLessons = familyOf(variant).hasThemeLessons;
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
