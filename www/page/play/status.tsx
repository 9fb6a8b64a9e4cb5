import type { Outcome } from "hansu";
import { texts } from "../i18n/texts.ts";
import { openingOf, reasonText, resultText, sideName } from "../names.ts";
import { moveText, reasonWords } from "../notation.ts";
import { Button } from "../ui/button.tsx";
import { messageOf } from "../ui/errors.ts";
import { Icon } from "../ui/icon.tsx";
import { NotSavingAlert } from "../ui/not-saving.tsx";
import { OpeningName } from "../ui/opening-name.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { withFriend } from "./actions.tsx";
import type { Match } from "./match.ts";

const t = texts("common", "play");

/** Whose move it is, what just happened, or the result. */
export function Status({ match }: { match: Match }) {
  const past = match.past.value;
  const failure = match.failure.value;
  const { outcome } = match.present;
  const tryAgain = () => {
    match.failure.value = undefined;
  };
  const { text, look } = remarkOn(match);
  return (
    <>
      <div class={`status ${outcome ? "over" : look}`}>
        {!outcome && (look === "warning" || look === "coach") && <Icon name="warning" />}
        <div class="remark">
          <div role="status">
            {outcome ? <Result match={match} outcome={outcome} /> : <p>{text}</p>}
          </div>
          {!outcome && look === "plain" && <OpeningName name={openingOf(match.present)} />}
        </div>
        {past && !outcome && (
          <Button onClick={() => match.browse(Infinity)}>{t("play-back-to-game")}</Button>
        )}
        {match.saved.friend && !match.isPersonsTurn && !past && <SendButton match={match} />}
        {!past && failure !== undefined && <Button onClick={tryAgain}>{t("play-retry")}</Button>}
        {look === "coach" && (
          <>
            <Button look="primary" onClick={() => match.takeBack()}>
              {t("play-undo")}
            </Button>
            <Button onClick={() => match.keepMove()}>{t("play-keep-move")}</Button>
          </>
        )}
      </div>
      <NotSavingAlert />
    </>
  );
}

function SendButton({ match }: { match: Match }) {
  const { isUnsent, saved } = match;
  const hasMoved = saved.game.moves.length > saved.opening;
  const news = saved.outcome ? "result" : hasMoved ? "move" : "invitation";
  return (
    <Button look={isUnsent ? "primary" : "plain"} onClick={() => withFriend("send", match)}>
      {t(`play-send-${isUnsent ? news : "again"}`)}
    </Button>
  );
}

interface Remark {
  readonly text: string;
  readonly look: "plain" | "advice" | "warning" | "coach";
}

function remarkOn(match: Match): Remark {
  const failure = match.failure.value;
  const notice = match.notice.value;
  const hint = match.hint.value;
  const { blunder } = match;
  if (match.past.value) return { text: t("play-browsing"), look: "advice" };
  if (failure !== undefined) return { text: messageOf(failure), look: "warning" };
  if (blunder) {
    const id = blunder.grade === "blunder" ? "play-blunder" : "play-mistake";
    return { text: t(id, { reason: reasonWords(blunder) }), look: "coach" };
  }
  if (notice) return { text: notice.text(), look: notice.isWarning ? "warning" : "advice" };
  if (hint === "searching") return { text: t("play-looking-for-hint"), look: "plain" };
  if (hint)
    return {
      text: t("play-hint-is", { move: moveText(hint.move), reason: reasonWords(hint) }),
      look: "advice",
    };
  const news = newsOf(match);
  const turn = turnText(match);
  return { text: news ? t("play-news-and-turn", { news, turn }) : turn, look: "plain" };
}

function newsOf({ present, call, isDrawOffered, isPersonsTurn }: Match): string | undefined {
  if (isDrawOffered && isPersonsTurn) return t("play-friend-offers-draw");
  const last = present.history.at(-1);
  if (last?.kind === "withdrawal") return t("play-withdrew", { side: sideName(last.side) });
  if (last?.kind === "pass") return t("play-passed", { side: sideName(last.side) });
  return call.value && t(`play-call-${call.value}`);
}

function turnText({ present, people, isPersonsTurn, saved }: Match): string {
  if (!isPersonsTurn) return saved.friend ? t("play-friends-move") : t("play-thinking");
  return people.length === 1
    ? t("play-your-move")
    : t("common-to-move", { side: sideName(present.turn) });
}

function Result({ match, outcome }: { match: Match; outcome: Outcome }) {
  const { present: game, people } = match;
  const [person] = people;
  const teamSize = game.rules.teams ? 2 : 1;
  const isPersonal = person && people.length === 1 && outcome.winner && !outcome.places;
  const personalResult =
    isPersonal && (outcome.winners.includes(person) ? t("play-you-won") : t("play-you-lost"));
  return (
    <div class="result">
      <h2>{resultText(outcome)}</h2>
      <p class="muted">
        {[reasonText(outcome, game.points), personalResult].filter(Boolean).join(" · ")}
      </p>
      {outcome.places && (
        <ol class="places">
          {outcome.places.map((side, index) => (
            <li key={side}>
              {t("play-place", { place: Math.floor(index / teamSize) + 1 })}{" "}
              <PieceIcon variant={game.variant} side={side} /> {sideName(side)}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
