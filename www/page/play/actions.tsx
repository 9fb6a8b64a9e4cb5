import type { Game, Move, Side } from "hansu";
import { useMemo } from "preact/hooks";
import { riskOfPass } from "../../shared/pass-risk.ts";
import { variantInfo } from "../../shared/variant-info.ts";
import { texts, withTexts } from "../i18n/texts.ts";
import { endingText, sideName } from "../names.ts";
import { href, navigate, withView } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { ask } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import type { Match } from "./match.ts";
import { openGame, playedOn, rematch } from "./start.ts";

const t = texts("common", "play");

export function Actions({ match }: { match: Match }) {
  return match.present.outcome ? <AfterGame match={match} /> : <DuringGame match={match} />;
}

function DuringGame({ match }: { match: Match }) {
  const { present, liveGame, actor } = match;
  const { friend } = match.saved;
  const { passes, drawOffers } = variantInfo(present.variant);
  // While an earlier position is shown, these would act on one that the player cannot see.
  const isPresent = !match.past.value;
  const mayAct = isPresent && match.isPersonsTurn;
  const pass = mayAct ? present.legalMoves().find(({ kind }) => kind === "pass") : undefined;
  return (
    <div class="tools">
      <Button
        look="tool"
        icon="undo"
        disabled={!isPresent || !match.canTakeBack}
        onClick={() => match.takeBack()}
      >
        {t("play-undo")}
      </Button>
      {!friend && (
        <Button look="tool" icon="hint" disabled={!mayAct} onClick={() => match.askForHint()}>
          {t("play-hint")}
        </Button>
      )}
      {(pass || passes) && (
        <Button
          look="tool"
          icon="pass"
          disabled={!pass}
          onClick={() => pass && play(liveGame, pass)}
        >
          {t("common-pass")}
        </Button>
      )}
      {drawOffers && (
        <Button
          look="tool"
          icon="draw"
          disabled={friend ? !isPresent : !mayAct}
          onClick={() => offerDraw(match)}
        >
          {t("play-draw")}
        </Button>
      )}
      <Button
        look="tool"
        icon="flag"
        disabled={!actor}
        onClick={() => actor && resign(liveGame, actor)}
      >
        {t("play-resign")}
      </Button>
    </div>
  );
}

function AfterGame({ match }: { match: Match }) {
  const { saved, present } = match;
  const goingOn = useMemo(() => playedOn(saved), [saved]);
  return (
    <div class="after-game">
      <div class="buttons fill">
        <Button look={goingOn ? "plain" : "primary"} onClick={() => openGame(rematch(saved))}>
          {t("play-rematch")}
        </Button>
        {goingOn && (
          <Button look="primary" onClick={() => openGame(goingOn)}>
            {t("play-play-on")}
          </Button>
        )}
      </div>
      <div class="tools">
        <Button
          look="tool"
          icon="undo"
          disabled={!match.canTakeBack || Boolean(match.past.value)}
          onClick={() => match.takeBack()}
        >
          {t("play-undo")}
        </Button>
        <Button
          look="tool"
          icon="chart"
          disabled={present.history.length === 0}
          onClick={() => navigate(href("review", "game", saved.id))}
        >
          {t("common-review")}
        </Button>
        <Button look="tool" icon="analysis" onClick={() => analyse(match)}>
          {t("common-analyse")}
        </Button>
        <Button look="tool" icon="plus" onClick={() => navigate(href("new", present.variant))}>
          {t("common-new-game")}
        </Button>
      </div>
    </div>
  );
}

/** Asks first if the pass ends the game, or lets the opponent end it as the winner. */
function play(game: Game, pass: Move): void {
  const risk = riskOfPass(game, pass);
  const go = reportingErrors(() => game.play(pass));
  if (!risk) return void go();
  const ending = endingText(risk.outcome, game.points);
  if (risk.endsAtOnce) ask({ title: t("play-pass-ends"), text: ending, yes: t("common-pass") }, go);
  else
    ask(
      {
        title: t("play-pass-may-lose"),
        text: t("play-if-both-pass", { ending }),
        yes: t("common-pass"),
        danger: true,
      },
      go,
    );
}

/** Opens a dialog of a game with a friend. */
export const withFriend = reportingErrors(async (action: "send" | "proposeDraw", match: Match) => {
  (await withTexts(import("../friend/send.tsx")))[action](match);
});

/** Opens the analysis at the position shown. */
export function analyse({ saved, past }: Match): void {
  navigate(withView(href("analysis", "game", saved.id), { at: past.value?.history.length }));
}

function offerDraw(match: Match): void {
  const { liveGame: game, saved } = match;
  if (saved.friend) return void withFriend("proposeDraw", match);
  const [computer] = saved.computer;
  if (computer) return void match.offerDrawTo(computer);
  const question = {
    title: t("play-offers-draw", { side: sideName(game.turn) }),
    yes: t("play-accept"),
    no: t("play-decline"),
  };
  ask(question, () => game.outcome || game.agreeDraw());
}

function resign(game: Game, side: Side): void {
  const after = game.clone();
  after.resign(side);
  const sequel = after.outcome ? "play-resign-ends-for-all" : "play-resign-others-play-on";
  const text = game.sides.length > 2 ? t(sequel) : undefined;
  const question = {
    title: t("play-ask-resign", { side: sideName(side) }),
    text,
    yes: t("play-resign"),
    danger: true,
  };
  ask(question, () => game.outcome || game.resign(side));
}
