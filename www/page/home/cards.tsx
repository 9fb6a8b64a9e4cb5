import { type VariantId, variants } from "hansu";
import { useMemo } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { href } from "../router.ts";
import { Thumbnail } from "../ui/board.tsx";
import { CATALOGUE, showcase } from "./catalogue.ts";

const t = texts("blurbs");

/** Every game, with a picture and a line. Each card leads to `screen` for that game. */
export function GameCards({ screen }: { screen: string }) {
  const ids = variants.map(({ id }) => id);
  ids.sort((a, b) => CATALOGUE.indexOf(a) - CATALOGUE.indexOf(b));
  return (
    <ul class="cards">
      {ids.map((id) => (
        <Card key={id} variant={id} screen={screen} />
      ))}
    </ul>
  );
}

function Card({ variant, screen }: { variant: VariantId; screen: string }) {
  const game = useMemo(() => showcase(variant), [variant]);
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
