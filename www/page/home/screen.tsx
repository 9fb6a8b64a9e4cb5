import { applyUpdate, isUpdateReady } from "../../offline/register.ts";
import { texts } from "../i18n/texts.ts";
import { findVariant, variantName } from "../names.ts";
import { openGame } from "../play/start.ts";
import { listGames } from "../storage/games.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { Button } from "../ui/button.tsx";
import { Icon, Logo } from "../ui/icon.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { GameCards } from "./cards.tsx";
import { LanguageButton } from "./language-button.tsx";

const t = texts("common", "home");

export function HomeScreen() {
  const update = isUpdateReady.value;
  const { value: games } = useLoaded(() => listGames().catch(() => []));
  // Waiting for the list keeps the cards from moving under a finger.
  if (!games) return null;
  const unfinished = games.filter(({ outcome, game }) => !outcome && findVariant(game.variant));
  return (
    <div class="sheet home">
      <header class="masthead">
        <Logo />
        <Title text={t("common-brand")} />
        <LanguageButton />
        <p class="muted">{t("home-tagline")}</p>
      </header>
      {update && (
        <div class="banner">
          <p>{t("home-update-ready")}</p>
          <Button onClick={applyUpdate}>{t("home-update")}</Button>
        </div>
      )}
      {unfinished.length > 0 && (
        <div class="cards">
          {unfinished.slice(0, 3).map((saved) => (
            <Resume key={saved.id} saved={saved} />
          ))}
        </div>
      )}
      <GameCards screen="new" />
      {!SINGLE_FILE && (
        <a class="help" href="examples/index.html">
          {t("home-examples")}
        </a>
      )}
    </div>
  );
}

function Resume({ saved }: { saved: SavedGame }) {
  const { variant, moves } = saved.game;
  return (
    <button type="button" class="resume" onClick={() => openGame(saved)}>
      <PieceIcon variant={variant} side={saved.orientation} />
      <span>
        <strong>{t("common-continue")}</strong>
        <small>
          {variantName(variant)} · {t("common-move-count", { count: moves.length })}
        </small>
      </span>
      <Icon name="next" />
    </button>
  );
}
