import { useMemo } from "preact/hooks";
import type { Game, Move, Side } from "../../lib/index.ts";
import { familyOf, reasonText, resultText, sideName, words } from "../names.ts";
import { href, navigate } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { ask } from "../ui/dialog.tsx";
import { attempt } from "../ui/toast.tsx";
import type { Match } from "./match.ts";
import { openGame, playedOn, rematch } from "./start.ts";
import { t } from "./strings.ts";

export function Actions({ match }: { match: Match }) {
  return match.game.outcome ? <AfterGame match={match} /> : <DuringGame match={match} />;
}

function DuringGame({ match }: { match: Match }) {
  const { game, actor, isPersonsTurn } = match;
  const pass = isPersonsTurn ? game.legalMoves().find(({ kind }) => kind === "pass") : undefined;
  return (
    <div class="tools">
      <Button
        look="tool"
        icon="undo"
        disabled={!match.canTakeBack}
        onClick={() => match.takeBack()}
      >
        {t.undo}
      </Button>
      <Button look="tool" icon="hint" disabled={!isPersonsTurn} onClick={() => match.hint()}>
        {t.hint}
      </Button>
      {(pass || familyOf(game.variant) === "janggi") && (
        <Button look="tool" icon="pass" disabled={!pass} onClick={() => pass && play(game, pass)}>
          {words.pass}
        </Button>
      )}
      {familyOf(game.variant) !== "chinese-checkers" && (
        <Button look="tool" icon="draw" disabled={!isPersonsTurn} onClick={() => offerDraw(match)}>
          {t.draw}
        </Button>
      )}
      <Button
        look="tool"
        icon="flag"
        disabled={!actor}
        onClick={() => actor && resign(game, actor)}
      >
        {t.resign}
      </Button>
    </div>
  );
}

function AfterGame({ match }: { match: Match }) {
  const { saved, game } = match;
  const goingOn = useMemo(() => playedOn(saved), [saved]);
  const { ending } = saved.game;
  const canUndo = ending ? ending.reason !== "time" : match.canTakeBack;
  return (
    <>
      <div class="buttons fill">
        <Button look={goingOn ? "plain" : "primary"} onClick={() => openGame(rematch(saved))}>
          {t.rematch}
        </Button>
        {goingOn && (
          <Button look="primary" onClick={() => openGame(goingOn)}>
            {t.playOn}
          </Button>
        )}
      </div>
      <div class="tools">
        <Button look="tool" icon="undo" disabled={!canUndo} onClick={() => match.takeBack()}>
          {t.undo}
        </Button>
        <Button
          look="tool"
          icon="chart"
          disabled={game.history.length === 0}
          onClick={() => navigate(href("review", "game", saved.id))}
        >
          {words.review}
        </Button>
        <Button
          look="tool"
          icon="analysis"
          onClick={() => navigate(href("analysis", "game", match.saved.id))}
        >
          {words.analyse}
        </Button>
        <Button look="tool" icon="plus" onClick={() => navigate(href("new", game.variant))}>
          {words.newGame}
        </Button>
      </div>
    </>
  );
}

/** Asks first if the pass would end the game. */
function play(game: Game, pass: Move): void {
  const verdict = game.validate(pass);
  const outcome = verdict.legal && verdict.outcome;
  const go = attempt(() => game.play(pass));
  if (!outcome) return void go();
  const text = `${resultText(outcome)} · ${reasonText(outcome, game.points)}`;
  ask({ title: t.passEnds, text, yes: words.pass }, go);
}

function offerDraw(match: Match): void {
  const { game, saved } = match;
  const [computer] = saved.computer;
  if (computer) return void match.offerDrawTo(computer);
  const question = { title: t.offersDraw(sideName(game.turn)), yes: t.accept, no: t.decline };
  ask(question, () => game.outcome || game.agreeDraw());
}

function resign(game: Game, side: Side): void {
  const question = { title: t.askResign(sideName(side)), yes: t.resign, danger: true };
  ask(question, () => game.outcome || game.resign(side));
}
