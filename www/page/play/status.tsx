import type { Outcome } from "hansu";
import { reasonText, resultText, sideName, words } from "../names.ts";
import { moveText, reasonWords } from "../notation.ts";
import { notSaving } from "../storage/saver.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { messageOf } from "../ui/toast.tsx";
import type { Match } from "./match.ts";
import { t } from "./strings.ts";

/** Whose move it is, what just happened, or the result. */
export function Status({ match }: { match: Match }) {
  const past = match.past.value;
  const failure = match.failure.value;
  const { outcome } = match.present;
  const tryAgain = () => {
    match.failure.value = undefined;
  };
  const isUnsaved = notSaving.value;
  const { text, look } = remarkOn(match);
  return (
    <>
      <div class={`status ${outcome ? "over" : look}`}>
        {!outcome && (look === "warning" || look === "coach") && <Icon name="warning" />}
        <div role="status">
          {outcome ? <Result match={match} outcome={outcome} /> : <p>{text}</p>}
        </div>
        {past && !outcome && <Button onClick={() => match.browse(Infinity)}>{t.backToGame}</Button>}
        {!past && failure !== undefined && <Button onClick={tryAgain}>{t.retry}</Button>}
        {look === "coach" && (
          <>
            <Button look="primary" onClick={() => match.takeBack()}>
              {t.undo}
            </Button>
            <Button onClick={() => match.keepMove()}>{t.keepMove}</Button>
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

interface Remark {
  readonly text: string;
  readonly look: "plain" | "advice" | "warning" | "coach";
}

function remarkOn(match: Match): Remark {
  const failure = match.failure.value;
  const notice = match.notice.value;
  const hint = match.hint.value;
  const call = match.call.value;
  const { blunder } = match;
  if (match.past.value) return { text: t.browsing, look: "advice" };
  if (failure !== undefined) return { text: messageOf(failure), look: "warning" };
  if (blunder) return { text: `${t.blunder} ${reasonWords(blunder)}`, look: "coach" };
  if (notice) return { text: notice.text(), look: notice.isWarning ? "warning" : "advice" };
  if (hint === "searching") return { text: t.lookingForHint, look: "plain" };
  if (hint)
    return { text: `${t.hintIs(moveText(hint.move))}. ${reasonWords(hint)}`, look: "advice" };
  const last = match.present.history.at(-1);
  const news = last?.kind === "pass" ? [t.passed(sideName(last.side))] : call ? [t[call]] : [];
  return { text: [...news, turnText(match)].join(" "), look: "plain" };
}

function turnText({ present, people, isPersonsTurn }: Match): string {
  if (!isPersonsTurn) return t.thinking;
  return people.length === 1 ? t.yourMove : words.toMove(sideName(present.turn));
}

function Result({ match, outcome }: { match: Match; outcome: Outcome }) {
  const { present: game, people } = match;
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
