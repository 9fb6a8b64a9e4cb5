import { useLayoutEffect } from "preact/hooks";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { href, type ScreenProps } from "../router.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Problem } from "../ui/problem.tsx";
import { Title } from "../ui/title.tsx";
import { toast } from "../ui/toast.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { readFriendLink, refusalOf } from "./link.ts";
import { findOurs, hasNews, take } from "./receive.ts";

const t = texts("common", "friend");

/** `#friend/<link>` goes on to the game, or says why the link is not taken. */
export function FriendScreen({ route }: ScreenProps) {
  const { value, error } = useLoaded(() => examine(route.args[0] ?? ""));
  const { received, ours, refusal } = value ?? {};

  useLayoutEffect(() => {
    if (!received || refusal) return;
    if (!ours || hasNews(received, ours)) return showGame(take(received, ours));
    toast(t("friend-known"));
    showGame(ours);
  }, [value]);

  if (error) return <BrokenLink error={error} />;
  if (!refusal) return null;
  const title = t("friend-not-taken");
  const message = t(`friend-refusal-${refusal}`);
  if (!ours) return <Problem title={title} message={message} />;
  return (
    <div class="sheet empty">
      <Icon name="warning" />
      <Title text={title} />
      <p role="alert">{message}</p>
      <p class="muted">{t("common-games-untouched")}</p>
      <Button look="primary" onClick={() => showGame(ours)}>
        {t("friend-open-game")}
      </Button>
      {received && refusal === "moves-for-you" && (
        <Button onClick={() => showGame(take(received, ours))}>
          {t("friend-played-elsewhere")}
        </Button>
      )}
    </div>
  );
}

async function examine(link: string) {
  const received = readFriendLink(link, libraryLanguage());
  if (typeof received === "string") return { refusal: received };
  const ours = await findOurs(received);
  return { received, ours, refusal: ours && refusalOf(received, ours) };
}

/** In place of the link, so that Back and a reload do not open that again. */
function showGame({ game, id }: SavedGame): void {
  location.replace(href(game.variant, id));
}
