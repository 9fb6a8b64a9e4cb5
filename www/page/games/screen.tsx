import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameRecord, Side, VariantId } from "../../lib/index.ts";
import { lang, strings } from "../i18n.ts";
import { findVariant, reasonText, resultText, variantName, words } from "../names.ts";
import { openGame } from "../play/start.ts";
import { href, navigate } from "../router.ts";
import { showShare } from "../share/dialog.tsx";
import { isoDate, JSON_FORMAT, saveRecords } from "../share/files.ts";
import { deleteGame, listGames } from "../storage/database.ts";
import { dropDraft } from "../storage/drafts.ts";
import type { SavedGame } from "../storage/saved-game.ts";
import { deleteStudy, listStudies, type SavedStudy } from "../storage/studies.ts";
import { readStudy } from "../study/load.ts";
import { showOpen } from "../study/open-dialog.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ask } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { useLoaded } from "../ui/lazy.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { Title } from "../ui/title.tsx";
import { attempt, toast } from "../ui/toast.tsx";
import { recordOf } from "./record-of.ts";

const t = strings({
  title: ["Your games", "내 기보"],
  open: ["Open a record", "기보 열기"],
  exportAll: ["Export all", "모두 내보내기"],
  export: ["Export", "내보내기"],
  unfinished: ["In progress", "두던 대국"],
  finished: ["Finished", "끝난 대국"],
  studies: ["Analyses", "분석한 기보"],
  none: ["No games yet", "아직 기보가 없습니다"],
  noneHelp: [
    "Every game that you play is kept here, on this device.",
    "둔 대국은 모두 이 기기에 저장되어 여기에 나옵니다.",
  ],
  people: ["Between people", "사람끼리"],
  more: ["Show more", "더 보기"],
  askDelete: ["Delete this game?", "이 기보를 삭제할까요?"],
  forGood: ["This cannot be undone.", "삭제하면 되돌릴 수 없습니다."],
  leftOut: [
    (count: number) => `Games left out because they could not be read: ${count}.`,
    (count: number) => `읽을 수 없는 기보 ${count}개는 빼고 내보냈습니다.`,
  ],
});

const PAGE_SIZE = 30;

/** A line of the list: a game or an analysis. */
interface Entry {
  id: string;
  variant: VariantId;
  side: Side | undefined;
  updated: number;
  headline: string;
  details: string[];
  open(): void;
  record(): GameRecord;
  remove(): Promise<void>;
}

export function GamesScreen() {
  const [deletions, setDeletions] = useState(0);
  const { value, error } = useLoaded(() => Promise.all([listGames(), listStudies()]), deletions);
  if (!value && !error) return null;
  const games = (value?.[0] ?? []).filter(({ game }) => findVariant(game.variant));
  const groups = {
    unfinished: games.filter(({ outcome }) => !outcome).map(gameEntry),
    finished: games.filter(({ outcome }) => outcome).map(gameEntry),
    studies: (value?.[1] ?? []).filter(({ variant }) => findVariant(variant)).map(studyEntry),
  };
  const all = Object.values(groups).flat();
  return (
    <div class="sheet narrow">
      <header class="sheet-head">
        <Title text={t.title} />
        <div class="buttons">
          <Button onClick={() => showOpen()}>{t.open}</Button>
          {all.length > 0 && <Button onClick={attempt(() => exportAll(all))}>{t.exportAll}</Button>}
        </div>
      </header>
      {all.length === 0 && (
        <div class="empty">
          <Icon name="games" />
          <h2>{t.none}</h2>
          <p class="muted">{error ? words.notSaving : t.noneHelp}</p>
          <Button look="primary" onClick={() => navigate("#")}>
            {words.newGame}
          </Button>
        </div>
      )}
      {(["unfinished", "finished", "studies"] as const).map((name) => (
        <Group key={name} title={t[name]} entries={groups[name]}>
          {(entry) => (
            <Row key={entry.id} entry={entry} onGone={() => setDeletions(deletions + 1)} />
          )}
        </Group>
      ))}
    </div>
  );
}

interface GroupProps {
  title: string;
  entries: Entry[];
  children: (entry: Entry) => ComponentChildren;
}

function Group({ title, entries, children }: GroupProps) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  if (entries.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="entries">{entries.slice(0, limit).map(children)}</ul>
      {entries.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE_SIZE)}>{t.more}</Button>
      )}
    </section>
  );
}

function Row({ entry, onGone }: { entry: Entry; onGone: () => void }) {
  const { variant, side } = entry;
  const date = new Date(entry.updated).toLocaleString(lang(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const share = attempt(() => {
    const record = entry.record();
    showShare({ record, side: side ?? record.root.game().turn });
  });
  const remove = attempt(() => entry.remove().then(onGone));
  const question = { title: t.askDelete, text: t.forGood, yes: words.delete, danger: true };
  return (
    <li>
      <button type="button" class="entry" onClick={entry.open}>
        {side ? <PieceIcon variant={variant} side={side} /> : <Icon name="analysis" />}
        <span>
          <strong>{[variantName(variant), entry.headline].filter(Boolean).join(" · ")}</strong>
          <small class="muted">{entry.details.join(" · ")}</small>
          <small class="muted">{date}</small>
        </span>
      </button>
      <IconButton icon="download" label={t.export} onClick={share} />
      <IconButton icon="trash" label={words.delete} onClick={() => ask(question, remove)} />
    </li>
  );
}

function gameEntry(saved: SavedGame): Entry {
  const { id, game, outcome, computer, level } = saved;
  return {
    id,
    variant: game.variant,
    side: saved.orientation,
    updated: saved.updated,
    headline: outcome ? resultText(outcome) : "",
    details: [
      ...(outcome ? [reasonText(outcome)] : []),
      ...(computer.length > 0 ? [words.computer, words.level(level)] : [t.people]),
      words.moveCount(game.moves.length),
    ],
    open: () => (outcome ? navigate(href("analysis", "game", id)) : openGame(saved)),
    record: () => recordOf(saved),
    remove: () => deleteGame(id).then(() => dropDraft(saved)),
  };
}

function studyEntry({ id, variant, updated, title, record }: SavedStudy): Entry {
  return {
    id,
    variant,
    side: undefined,
    updated,
    headline: title,
    details: [],
    open: () => navigate(href("analysis", "study", id)),
    record: () => readStudy(record),
    remove: () => deleteStudy(id),
  };
}

function exportAll(entries: Entry[]): void {
  const records = entries.flatMap((entry) => {
    try {
      return [entry.record()];
    } catch {
      return [];
    }
  });
  saveRecords(records, `hansu-${isoDate(Date.now())}`, JSON_FORMAT);
  if (records.length < entries.length) toast(t.leftOut(entries.length - records.length));
}
