import type { VariantId } from "hansu";
import { GameCards } from "../home/cards.tsx";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { findVariant, hasRedPieces, variantName } from "../names.ts";
import { href, navigate, type ScreenProps } from "../router.ts";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button } from "../ui/button.tsx";
import { Title } from "../ui/title.tsx";
import { CHINESE_CHECKERS } from "./chinese-checkers.ts";
import { DRAUGHTS } from "./draughts.ts";
import { EOPGI_1, EOPGI_2 } from "./eopgi.ts";
import { LiveExample } from "./example.tsx";
import { JANGGI } from "./janggi.ts";
import type { Section, Text } from "./section.ts";

const t = texts("blurbs", "common", "rules");

const PAGES: Record<VariantId, Section[]> = {
  ...DRAUGHTS,
  janggi: JANGGI,
  "eopgi-1": EOPGI_1,
  "eopgi-2": EOPGI_2,
  "chinese-checkers": CHINESE_CHECKERS,
};

export function RulesScreen({ route: { args } }: ScreenProps) {
  const variant = findVariant(args[0]);
  if (variant) return <RulesPage variant={variant.id} />;
  if (args[0]) return <BrokenLink />;
  return (
    <div class="sheet">
      <Title text={t("rules-title")} />
      <GameCards screen="rules" />
    </div>
  );
}

function RulesPage({ variant }: { variant: VariantId }) {
  const say = ([en, ko]: Text) => (libraryLanguage() === "ko" ? ko : en);
  return (
    <article class="sheet narrow">
      <header class="sheet-head">
        <Title text={variantName(variant)} />
        <Button onClick={() => navigate(href("learn", variant))}>{t("rules-lessons")}</Button>
        <Button look="primary" onClick={() => navigate(href("new", variant))}>
          {t("rules-play")}
        </Button>
      </header>
      <p class="muted">
        {t(`blurbs-${variant}`)} {hasRedPieces(variant, "black") && t("common-black-is-red")}
        {variant.startsWith("eopgi") && (
          <a href="#rules/janggi">{t("rules-basics-first", { game: variantName("janggi") })}</a>
        )}
      </p>
      {PAGES[variant].map(({ title, text, example }) => (
        <section key={title[0]} class="rule">
          <div class="stack">
            <h2>{say(title)}</h2>
            {text.map((paragraph) => (
              <p key={paragraph[0]}>{say(paragraph)}</p>
            ))}
          </div>
          {example && <LiveExample variant={variant} example={example} />}
        </section>
      ))}
    </article>
  );
}
