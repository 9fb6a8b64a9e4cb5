import type { Outcome } from "../../lib/index.ts";
import { reasonText, resultText, sideName, words } from "../names.ts";
import { notSaving } from "../storage/saver.ts";
import { useStore } from "../store.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import type { Match } from "./match.ts";
import { t } from "./strings.ts";

/** Whose move it is, what just happened, or the result. */
export function Status({ match }: { match: Match }) {
  const { past, stalled, isWarning, isAdvice, coach } = match.extras.value;
  const { outcome } = match.game;
  const isUnsaved = useStore(notSaving);
  const looks = [isWarning && "warning", isAdvice && "advice", coach === "warning" && "coach"];
  return (
    <>
      <div class={["status", ...looks.filter(Boolean)].join(" ")}>
        {isWarning && <Icon name="warning" />}
        <div role="status">
          {outcome ? <Result match={match} outcome={outcome} /> : <p>{statusText(match)}</p>}
        </div>
        {past && !outcome && <Button onClick={() => match.show({})}>{t.backToGame}</Button>}
        {stalled && <Button onClick={() => match.show({})}>{t.retry}</Button>}
        {coach === "warning" && (
          <>
            <Button look="primary" onClick={() => match.takeBack()}>
              {t.undo}
            </Button>
            <Button onClick={() => match.show({})}>{t.keepMove}</Button>
          </>
        )}
      </div>
      {isUnsaved && (
        <p class="unsaved" role="alert">
          {words.notSaving}
        </p>
      )}
    </>
  );
}

function statusText(match: Match): string {
  const { past, notice, isWarning, isAdvice, calls = [] } = match.extras.value;
  if (past) return t.browsing;
  if (notice && (isWarning || isAdvice || match.game.history.at(-1)?.kind !== "pass"))
    return notice();
  const news = notice ? [notice()] : calls.map((call) => t[call]);
  return [...news, turnText(match)].join(" ");
}

function turnText({ game, people, isPersonsTurn }: Match): string {
  if (!isPersonsTurn) return t.thinking;
  return people.length === 1 ? t.yourMove : words.toMove(sideName(game.turn));
}

function Result({ match, outcome }: { match: Match; outcome: Outcome }) {
  const { game, people } = match;
  const [person] = people;
  const teamSize = game.rules.teams ? 2 : 1;
  const isPersonal = person && people.length === 1 && outcome.winner && !outcome.places;
  const verdict = isPersonal && (outcome.winners.includes(person) ? t.youWon : t.youLost);
  return (
    <div class="result">
      <h2>{resultText(outcome)}</h2>
      <p class="muted">{[reasonText(outcome, game.points), verdict].filter(Boolean).join(" · ")}</p>
      {outcome.places && (
        <ol class="places">
          {outcome.places.map((side, index) => (
            <li key={side}>
              {t.place(Math.floor(index / teamSize) + 1)}{" "}
              <PieceIcon variant={game.variant} side={side} /> {sideName(side)}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
