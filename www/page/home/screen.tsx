import { applyUpdate, isUpdateReady } from "../../offline/register.ts";
import { strings } from "../i18n.ts";
import { findVariant, variantName, words } from "../names.ts";
import { openGame } from "../play/start.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { listGames } from "../storage/database.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { Button } from "../ui/button.tsx";
import { Icon, Logo } from "../ui/icon.tsx";
import { useLoaded } from "../ui/lazy.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { brand, Title } from "../ui/title.tsx";
import { GameCards } from "./cards.tsx";

const t = strings({
  tagline: [
    "Choose a game. No account, no advertisements, and it works offline.",
    "한 수 두실까요? 가입도 광고도 없고, 인터넷 없이도 둘 수 있습니다.",
  ],
  otherLanguage: ["한국어", "English"],
  updateReady: ["A new version is ready.", "새 버전이 준비되었습니다."],
  update: ["Update", "업데이트"],
});

export function HomeScreen() {
  const update = isUpdateReady.value;
  const { value: games } = useLoaded(() => listGames().catch(() => []));
  const otherLang = settings.value.lang === "ko" ? "en" : "ko";
  // Waiting for the list keeps the cards from moving under a finger.
  if (!games) return null;
  const unfinished = games.filter(({ outcome, game }) => !outcome && findVariant(game.variant));
  return (
    <div class="sheet home">
      <header class="masthead">
        <Logo />
        <Title text={brand.name} />
        <Button onClick={() => changeSettings({ lang: otherLang })}>
          <span lang={otherLang}>{t.otherLanguage}</span>
        </Button>
        <p class="muted">{t.tagline}</p>
      </header>
      {update && (
        <div class="banner">
          <p>{t.updateReady}</p>
          <Button onClick={applyUpdate}>{t.update}</Button>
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
    </div>
  );
}

function Resume({ saved }: { saved: SavedGame }) {
  const { variant, moves } = saved.game;
  return (
    <button type="button" class="resume" onClick={() => openGame(saved)}>
      <PieceIcon variant={variant} side={saved.orientation} />
      <span>
        <strong>{words.continue}</strong>
        <small>
          {variantName(variant)} · {words.moveCount(moves.length)}
        </small>
      </span>
      <Icon name="next" />
    </button>
  );
}
