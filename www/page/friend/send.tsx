import { texts } from "../i18n/texts.ts";
import type { Match } from "../play/match.ts";
import { href } from "../router.ts";
import { CopyField } from "../share/copy-field.tsx";
import { Button } from "../ui/button.tsx";
import { ask, Dialog, showDialog } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { toast } from "../ui/toast.tsx";
import { writeFriendLink } from "./link.ts";

const t = texts("friend", "play");

/** Shows the link for the friend. From then on, what it holds cannot be taken back. */
export function send(match: Match, friend = match.saved.friend): void {
  if (!friend) return;
  const url = new URL(href("friend", writeFriendLink(match.saved, friend)), location.href).href;
  match.markSent(friend);
  const share = reportingErrors(() =>
    navigator.share({ url }).catch((error) => {
      // That is the user closing the system's list of apps.
      if (error.name !== "AbortError") throw error;
    }),
  );
  showDialog(() => (
    <Dialog title={t("friend-send-title")}>
      <p>{match.present.outcome ? t("friend-send-result-help") : t("friend-send-help")}</p>
      {match.isDrawOffered && <p>{t("friend-with-draw-offer")}</p>}
      {location.protocol === "file:" && <p>{t("friend-send-from-file")}</p>}
      <CopyField label={t("friend-link")} value={url} />
      {"share" in navigator && (
        <Button look="primary" icon="share" onClick={share}>
          {t("friend-send-with-app")}
        </Button>
      )}
    </Dialog>
  ));
}

/** Accepts the friend's offer of a draw, or sends one with the move just made. */
export function proposeDraw(match: Match): void {
  const { liveGame: game, saved, isPersonsTurn, isDrawOffered } = match;
  const { friend } = saved;
  if (isPersonsTurn && isDrawOffered) {
    const question = { title: t("friend-ask-accept"), yes: t("play-accept") };
    ask(question, () => game.outcome || game.agreeDraw());
  } else if (isPersonsTurn || !friend) {
    toast(t("friend-move-before-offer"));
  } else {
    const offer = () => send(match, { ...friend, drawOfferedAt: saved.game.moves.length });
    ask({ title: t("friend-ask-offer"), yes: t("friend-offer") }, reportingErrors(offer));
  }
}
