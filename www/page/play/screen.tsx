import { HansuError, type VariantId } from "hansu";
import type { HansuBoard } from "hansu/board";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { libraryLanguage, texts, withTexts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { reasonShapes } from "../notation.ts";
import { href, navigate, type Route, type ScreenProps, useAddress } from "../router.ts";
import { changeSettings, settings } from "../settings/settings.ts";
import { playSound } from "../sounds.ts";
import { findGame, findUnfinished } from "../storage/drafts.ts";
import { writeLocal } from "../storage/local.ts";
import { Board } from "../ui/board.tsx";
import { IconButton } from "../ui/button.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { Problem } from "../ui/problem.tsx";
import { Title } from "../ui/title.tsx";
import { toast } from "../ui/toast.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Actions } from "./actions.tsx";
import { Match } from "./match.ts";
import { MoveList } from "./move-list.tsx";
import { Player } from "./player.tsx";
import { printWhenAsked } from "./printing.ts";
import { openGame, quickGame } from "./start.ts";
import { Status } from "./status.tsx";

const t = texts("common", "play");

/** `#<variant>/<id>` for one game, and `#<variant>` for the unfinished one or a new one. */
export function PlayScreen({ route }: ScreenProps) {
  const variant = route.name as VariantId;
  const { value: match, error } = useLoaded(() => open(variant, route));
  if (error) throw error;
  if (match === null) return <Problem title={t("play-gone")} message={t("play-gone-help")} />;
  return match ? <MatchView match={match} /> : null;
}

/** `null` if the address names a game that is not here. */
async function open(variant: VariantId, { args: [id], view }: Route): Promise<Match | null> {
  writeLocal("variant", variant);
  const saved = await (id ? findGame(id) : findUnfinished(variant));
  if (id) return saved ? new Match(saved, view) : null;
  try {
    if (saved) return new Match(saved);
  } catch {
    toast(t("play-unreadable"));
  }
  return new Match(quickGame(variant));
}

function MatchView({ match }: { match: Match }) {
  const past = match.past.value;
  const hint = match.hint.value;
  const call = match.call.value;
  const language = libraryLanguage();
  const advice = past ? undefined : (match.blunder ?? (hint === "searching" ? undefined : hint));
  const shapes = useMemo(() => (advice ? reasonShapes(advice) : []), [advice]);
  const { present, saved } = match;
  const board = useRef<HansuBoard>(null);
  const others = present.sides.filter((side) => side !== saved.orientation);

  useLayoutEffect(() => match.start(), [match]);
  useLayoutEffect(() => match.setLang(language), [match, language]);
  useLayoutEffect(() => saved.friend && followOtherTabs(match), [match]);
  useAddress(match.address);
  useLayoutEffect(() => printWhenAsked(match), [match]);

  return (
    <div class="board-screen play">
      <Header match={match} board={board} />
      <div class={others.length > 1 ? "seats far many" : "seats far"}>
        {others.map((side) => (
          <Player key={side} match={match} side={side} />
        ))}
      </div>
      <Board
        element={board}
        movable={past ? "" : match.people.join(" ")}
        computer={match.isComputerHeld ? null : saved.computer.join(" ") || null}
        level={saved.level}
        clock={(side) => match.clock?.forComputer(side) ?? null}
        game={past ?? match.liveGame}
        orientation={saved.orientation}
        shapes={shapes}
        on={{
          refusal({ message }) {
            playSound("refuse");
            match.warn(message);
          },
          error({ code, message }) {
            match.failure.value = new HansuError(code, message);
          },
        }}
      >
        {call && (
          <p key={present.history.length} class={`call ${call}`} aria-hidden="true">
            {t(`play-call-${call}`)}
          </p>
        )}
      </Board>
      <div class="seats near">
        <Player match={match} side={saved.orientation} />
      </div>
      <div class="panel">
        <Status match={match} />
        {(past || !match.blunder) && <Actions match={match} />}
        <MoveList match={match} />
      </div>
    </div>
  );
}

/** A friend's link opens in a new tab, so this one catches up when the user comes back to it. */
function followOtherTabs(match: Match): () => void {
  const listening = new AbortController();
  const catchUp = async () => {
    const newest = await findGame(match.saved.id);
    const isBehind = newest && newest.revision > match.saved.revision;
    if (isBehind && !listening.signal.aborted) openGame(newest);
  };
  document.addEventListener("visibilitychange", catchUp, listening);
  addEventListener("focus", catchUp, listening);
  return () => listening.abort();
}

function Header({ match, board }: { match: Match; board: { current: HansuBoard | null } }) {
  const { present: game, saved } = match;
  const { sound } = settings.value;
  const share = reportingErrors(async () => {
    const { showShare } = await withTexts(import("../share/dialog.tsx"));
    const { recordOf } = await withTexts(import("../records/record-of.ts"));
    showShare({ record: recordOf(match.saved), board: board.current, side: saved.orientation });
  });
  return (
    <header class="bar">
      <Title text={variantName(game.variant)} />
      <IconButton
        icon={sound ? "sound" : "muted"}
        label={sound ? t("play-mute") : t("play-unmute")}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton icon="flip" label={t("common-flip")} onClick={() => match.flip()} />
      <IconButton icon="share" label={t("common-share")} onClick={share} />
      <IconButton
        icon="plus"
        label={t("common-new-game")}
        onClick={() => navigate(href("new", game.variant))}
      />
    </header>
  );
}
