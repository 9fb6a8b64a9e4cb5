import { libraryLanguage, texts } from "../i18n/texts.ts";
import { ProgressBar } from "../jobs/dialog.tsx";
import { variantName } from "../names.ts";
import { analysisHref } from "../records/places.ts";
import { occasionOf, titleOf } from "../records/tags.ts";
import { href, navigate } from "../router.ts";
import type { FoundGame } from "./look-up.ts";
import { indexing } from "./sets.ts";

const t = texts("explorer", "open");

/** A game with a friend that is not over opens for play, and any other in Analysis. */
function addressOf({ source, variant, ply, isWithFriend }: FoundGame): string {
  return isWithFriend ? href(variant, source[1] ?? "") : analysisHref(source, ply);
}

/** The lines of a game's entry in a list. `place` says where it is kept. */
export function GameLines({ game, place }: { game: FoundGame; place?: string | undefined }) {
  const [kind, , index = ""] = game.source;
  const variant = variantName(game.variant);
  const title = titleOf(game) || (kind === "file" ? t("open-untitled", { index }) : variant);
  const opening = game.opening[libraryLanguage()];
  const details = [title !== variant && variant, opening, occasionOf(game), place];
  return (
    <span>
      <strong>{title}</strong>
      <small class="muted">{details.filter(Boolean).join(" · ")}</small>
    </span>
  );
}

export function GameList(props: {
  games: readonly FoundGame[];
  placeOf?: (game: FoundGame) => string | undefined;
}) {
  if (props.games.length === 0) return null;
  return (
    <ul class="entries">
      {props.games.map((game) => (
        <li key={game.source.join()}>
          <button type="button" class="entry" onClick={() => navigate(addressOf(game))}>
            <GameLines game={game} place={props.placeOf?.(game)} />
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Shows nothing unless this set, or with none given any set, is taking a while. */
export function IndexProgress({ set }: { set?: string }) {
  const progress = set ? indexing.value[set] : Object.values(indexing.value).find(Boolean);
  return progress ? <ProgressBar label={t("explorer-indexing")} progress={progress} /> : null;
}
