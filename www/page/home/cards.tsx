import { Game, type VariantId } from "hansu";
import { useMemo } from "preact/hooks";
import { cardOf, GROUPS } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { href } from "../router.ts";
import { Thumbnail } from "../ui/board.tsx";

const t = texts("blurbs");

/** A larger family gets smaller cards, so that all of it can be seen at once. */
const MOST_FULL_CARDS = 3;

/** Every game by family, with a picture and a line. Each card leads to `screen` for that game. */
export function GameCards({ screen }: { screen: string }) {
  return (
    <>
      {GROUPS.map(({ group, ids }) => (
        <section key={group} class="family">
          <h2>{t(`blurbs-group-${group}`)}</h2>
          <ul class={ids.length > MOST_FULL_CARDS ? "cards compact" : "cards"}>
            {ids.map((id) => (
              <Card key={id} variant={id} screen={screen} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function Card({ variant, screen }: { variant: VariantId; screen: string }) {
  const { showcase } = cardOf(variant);
  const game = useMemo(() => new Game(variant, showcase), [variant, showcase]);
  return (
    <li class="card">
      <Thumbnail game={game} />
      <div>
        <h3>
          <a href={href(screen, variant)}>{variantName(variant)}</a>
        </h3>
        <p class="muted">{t(`blurbs-${variant}`)}</p>
      </div>
    </li>
  );
}
