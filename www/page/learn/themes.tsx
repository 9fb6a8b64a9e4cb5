import type { Theme, VariantId } from "hansu";
import { strings } from "../i18n.ts";
import { familyOf } from "../names.ts";
import { href } from "../router.ts";

export const themeNames: Readonly<Record<Theme, string>> = strings({
  centre: ["Centre", "중앙"],
  edge: ["Edge", "가장자리"],
  zugzwang: ["Zugzwang", "추크츠방"],
  crowning: ["Crowning", "킹 만들기"],
  "back-rank": ["Back rank", "뒷줄"],
  support: ["Support", "받치기"],
  shot: ["Shot", "희생타"],
  trap: ["Trap", "가두기"],
  hanging: ["Hanging piece", "뜬 기물"],
  fork: ["Fork", "양걸이"],
  pin: ["Pin", "묶기"],
  screen: ["Cannon's screen", "포다리"],
  mate: ["Mate", "외통"],
  points: ["Points", "점수"],
  stack: ["Stack", "업기"],
});

const t = strings({ themes: ["Themes", "주제"] });

/** Each draughts theme leads to its lesson. */
export function Themes({ variant, themes }: { variant: VariantId; themes: readonly Theme[] }) {
  if (themes.length === 0) return null;
  const hasLessons = familyOf(variant) === "draughts";
  return (
    <ul class="chips" aria-label={t.themes}>
      {themes.map((theme) => (
        <li key={theme}>
          {hasLessons ? (
            <a href={href("learn", variant, theme)}>{themeNames[theme]}</a>
          ) : (
            themeNames[theme]
          )}
        </li>
      ))}
    </ul>
  );
}
