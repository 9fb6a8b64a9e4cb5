import { Game, type VariantId } from "hansu";
import { useMemo } from "preact/hooks";
import { cardOf, OFFERED } from "../families.ts";
import { texts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { href } from "../router.ts";
import { Thumbnail } from "../ui/board.tsx";

const t = texts("blurbs");

/** Every game, with a picture and a line. Each card leads to `screen` for that game. */
export function GameCards({ screen }: { screen: string }) {
  return (
    <ul class="cards">
      {OFFERED.map((id) => (
        <Card key={id} variant={id} screen={screen} />
      ))}
    </ul>
  );
}

function Card({ variant, screen }: { variant: VariantId; screen: string }) {
  const { showcase } = cardOf(variant);
  const game = useMemo(() => new Game(variant, showcase), [variant, showcase]);
  return (
    <li class="card">
      <Thumbnail game={game} />
      <div>
        <h2>
          <a href={href(screen, variant)}>{variantName(variant)}</a>
        </h2>
        <p class="muted">{t(`blurbs-${variant}`)}</p>
      </div>
    </li>
  );
}
