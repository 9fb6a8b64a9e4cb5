import type { Theme, VariantId } from "hansu";
import { familyOf } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { href } from "../router.ts";

const t = texts("themes");

/** A theme leads to its lesson, if it has one. */
export function Themes({ variant, themes }: { variant: VariantId; themes: readonly Theme[] }) {
  if (themes.length === 0) return null;
  const { themeLessons } = familyOf(variant);
  return (
    <ul class="chips" aria-label={t("themes-title")}>
      {themes.map((theme) => {
        const [name, lesson] = [t(`themes-${theme}`), themeLessons?.[theme]];
        return (
          <li key={theme}>{lesson ? <a href={href("learn", variant, lesson)}>{name}</a> : name}</li>
        );
      })}
    </ul>
  );
}
