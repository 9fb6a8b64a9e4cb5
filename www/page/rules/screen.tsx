import type { VariantId } from "hansu";
import { GameCards } from "../home/cards.tsx";
import { blurbs } from "../home/catalogue.ts";
import { lang, strings } from "../i18n.ts";
import { findVariant, hasRedPieces, variantName, words } from "../names.ts";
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

const t = strings({
  title: ["How to play", "규칙 알아보기"],
  lessons: ["Lessons", "강의"],
  play: ["Play", "대국하기"],
  janggiFirst: ["New to Janggi? Read its rules first.", "장기가 처음이라면 장기 규칙부터 보세요."],
});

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
      <Title text={t.title} />
      <GameCards screen="rules" />
    </div>
  );
}

function RulesPage({ variant }: { variant: VariantId }) {
  const say = ([en, ko]: Text) => (lang() === "ko" ? ko : en);
  return (
    <article class="sheet narrow">
      <header class="sheet-head">
        <Title text={variantName(variant)} />
        <Button onClick={() => navigate(href("learn", variant))}>{t.lessons}</Button>
        <Button look="primary" onClick={() => navigate(href("new", variant))}>
          {t.play}
        </Button>
      </header>
      <p class="muted">
        {blurbs[variant]} {hasRedPieces(variant, "black") && words.blackIsRed}
        {variant.startsWith("eopgi") && <a href="#rules/janggi">{t.janggiFirst}</a>}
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
