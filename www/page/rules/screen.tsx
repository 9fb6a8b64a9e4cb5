import type { VariantId } from "hansu";
import { cardOf, loadRulesPage, redSideOf } from "../families.ts";
import { GameCards } from "../home/cards.tsx";
import { texts, translate } from "../i18n/texts.ts";
import { findVariant, variantName } from "../names.ts";
import { href, navigate, type ScreenProps } from "../router.ts";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button } from "../ui/button.tsx";
import { NotLoaded } from "../ui/lazy-screen.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { LiveExample } from "./example.tsx";

const t = texts("blurbs", "common", "rules");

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
  const { value: sections, error } = useLoaded(() => loadRulesPage(variant));
  const { buildsOn } = cardOf(variant);
  if (error) return <NotLoaded error={error} />;
  if (!sections) return null;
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
        {t(`blurbs-${variant}`)} {redSideOf(variant) && t("common-black-is-red")}
        {buildsOn && (
          <a href={href("rules", buildsOn)}>
            {t("rules-basics-first", { game: variantName(buildsOn) })}
          </a>
        )}
      </p>
      {sections.map(({ title, paragraphs, example }) => (
        <section key={title} class="rule">
          <div class="stack">
            <h2>{translate(title)}</h2>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{translate(paragraph)}</p>
            ))}
          </div>
          {example && <LiveExample variant={variant} example={example} />}
        </section>
      ))}
    </article>
  );
}
