import type { Move } from "hansu";
import { useMemo, useRef, useState } from "preact/hooks";
import { GameList, IndexProgress } from "../explorer/game-list.tsx";
import { gamesAt, lookUp, type PositionReport } from "../explorer/look-up.ts";
import {
  ANALYSES,
  chooseSet,
  chosenSet,
  type GameSet,
  indexing,
  listSets,
  PLAYED,
  updateIndex,
} from "../explorer/sets.ts";
import { texts } from "../i18n/texts.ts";
import { moveText } from "../notation.ts";
import { withView } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { dialogsClosed } from "../ui/dialog.tsx";
import { messageOf } from "../ui/errors.ts";
import { Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Starts } from "./starts.tsx";
import type { Study } from "./study.ts";
import { TallyTable } from "./tally-table.tsx";

const t = texts("common", "explorer", "open");

const PAGE_SIZE = 10;

/** The moves that a set of games has in the position shown, with their results and the games. */
export function Explorer({ study }: { study: Study }) {
  // A dialog may have made a collection, or changed its games.
  const { value: sets, error } = useLoaded(listSets, dialogsClosed.value);
  const box = useRef<HTMLElement>(null);
  const play = (move: Move) => {
    // The button that was pressed is about to go.
    box.current?.focus({ preventScroll: true });
    box.current?.scrollTo(0, 0);
    study.play(move);
  };
  return (
    <section ref={box} class="explorer" tabIndex={-1} aria-label={t("explorer-title")}>
      {error !== undefined && <p class="warning">{t("common-not-saving")}</p>}
      {sets && <ChosenSet study={study} sets={sets} onPlay={play} />}
    </section>
  );
}

export function ExplorerSwitch(props: { isOn: boolean; onSwitch: (isOn: boolean) => void }) {
  const { isOn, onSwitch } = props;
  return (
    <button type="button" class="button plain" aria-pressed={isOn} onClick={() => onSwitch(!isOn)}>
      {t("explorer-title")}
    </button>
  );
}

interface Props {
  study: Study;
  onPlay: (move: Move) => void;
}

function ChosenSet({ sets, ...props }: Props & { sets: GameSet[] }) {
  const { file, game } = props.study;
  const [set, setSet] = useState(() => {
    const wanted = [chosenSet(game.variant), file?.collection.id];
    return wanted.find((id) => sets.some((set) => set.id === id)) ?? PLAYED;
  });
  const choose = (id: string) => {
    chooseSet(game.variant, id);
    setSet(id);
  };
  return (
    <>
      <Select
        label={t("explorer-set")}
        value={set}
        options={sets.map(({ id, name }) => ({ value: id, label: name() }))}
        onChange={choose}
      />
      <IndexedSet key={set} set={set} {...props} />
      <a href={withView("#games", { variant: game.variant, fen: game.fen })}>
        {t("explorer-search-all")}
      </a>
    </>
  );
}

function IndexedSet({ set, ...props }: Props & { set: string }) {
  const { value: indexed, error } = useLoaded(() => updateIndex(set), dialogsClosed.value);
  if (error) return <p class="warning">{t("explorer-failed", { cause: messageOf(error) })}</p>;
  if (!indexed || indexing.value[set]) return <IndexProgress set={set} />;
  return <Position key={indexed.stamps.join()} set={set} {...props} />;
}

function Position({ study: { game, node }, set, onPlay }: Props & { set: string }) {
  const { value, error } = useLoaded(async () => ({ node, ...(await lookUp(set, game)) }), node);
  if (error) return <p class="warning">{messageOf(error)}</p>;
  if (!value) return null;
  const isEmpty = value.tally.games === 0;
  const starts = !value.node.parent && <Starts game={game} set={set} isFolded={!isEmpty} />;
  if (isEmpty) {
    return (
      <>
        <p class="muted">{t("explorer-none")}</p>
        {starts}
      </>
    );
  }
  // The last position's moves stay until this one's come, so that nothing flickers.
  const isCurrent = value.node === node;
  const rows = value.moves.map(({ move, tally }) => ({
    key: move.id,
    name: moveText(move),
    tally,
    choose: () => isCurrent && onPlay(move),
  }));
  return (
    <div class="stack" aria-busy={!isCurrent}>
      <TallyTable heading={t("explorer-move")} sides={game.sides} rows={rows} total={value.tally} />
      {starts}
      <Games set={set} report={value} />
    </div>
  );
}

function Games({ set, report }: { set: string; report: PositionReport }) {
  const { occurrences } = report;
  const [asked, setAsked] = useState({ report, count: PAGE_SIZE });
  const count = asked.report === report ? asked.count : PAGE_SIZE;
  const shown = useMemo(
    () =>
      set === PLAYED || set === ANALYSES
        ? occurrences.slice(-count).reverse()
        : occurrences.slice(0, count),
    [report, count],
  );
  const { value: games = [] } = useLoaded(() => gamesAt(set, shown), shown);
  return (
    <>
      <GameList games={games} />
      {occurrences.length > count && (
        <Button onClick={() => setAsked({ report, count: count * 2 })}>{t("open-more")}</Button>
      )}
    </>
  );
}
