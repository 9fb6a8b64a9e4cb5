import { useMemo, useState } from "preact/hooks";
import type { GameRecord, Reading, RecordProblem } from "../../lib/index.ts";
import { variantName } from "../names.ts";
import { navigate } from "../router.ts";
import { formatsOf, isoDate, JSON_FORMAT, saveRecords } from "../share/files.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { attempt } from "../ui/toast.tsx";
import { t } from "./strings.ts";
import { current, type OpenedFile, Study } from "./study.ts";
import { occasionOf, playersOf } from "./tags.ts";

const PAGE_SIZE = 50;

export function noteText({ game, line, column, message }: RecordProblem): string {
  return `${t.place(game, line, column)}: ${message}`;
}

export function hasMoreToTell({ games, errors, warnings }: Reading): boolean {
  return games.length + errors.length + warnings.length > 1;
}

/** Lists the games of a file, and what could not be read in it. */
export function showFile(file: OpenedFile): void {
  showDialog(() => <FileDialog file={file} />);
}

function FileDialog({ file }: { file: OpenedFile }) {
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const found = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    return numbered(file).filter(([, { tags }]) => {
      return !wanted || Object.values(tags).join("\n").toLowerCase().includes(wanted);
    });
  }, [file, query]);
  const open = attempt((record: GameRecord) => {
    current.value = new Study(record, { file });
    navigate("#analysis");
  });
  return (
    <Dialog title={t.gamesInFile}>
      <Notes title={t.errors(file.errors.length)} notes={file.errors} isError />
      <Notes title={t.warnings(file.warnings.length)} notes={file.warnings} />
      {file.errors.length + file.warnings.length > 0 && (
        <Button onClick={file.readAgain}>{t.readAgain}</Button>
      )}
      {file.games.length > 8 && (
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <ol class="entries">
        {found.slice(0, limit).map(([index, record]) => (
          <li key={index}>
            <button
              type="button"
              class="entry"
              aria-current={record === current.value?.record || undefined}
              onClick={() => open(record)}
            >
              <small class="muted">{index}</small>
              <span>
                <strong>{playersOf(record) || t.untitled(index)}</strong>
                <small class="muted">{occasionOf(record) || variantName(record.variant)}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons fill">
        {found.length > limit && <Button onClick={() => setLimit(limit * 2)}>{t.more}</Button>}
        <Button icon="download" onClick={attempt(() => saveAll(file.games))}>
          {t.saveAll}
        </Button>
      </div>
    </Dialog>
  );
}

/** Each game with its place in the file, as the errors count: lost games take a number too. */
function numbered({ games, errors }: Reading): [number, GameRecord][] {
  const lost = new Set(errors.map(({ game }) => game));
  let place = 0;
  return games.map((record) => {
    do place++;
    while (lost.has(place));
    return [place, record];
  });
}

function Notes(props: { title: string; notes: readonly RecordProblem[]; isError?: boolean }) {
  if (props.notes.length === 0) return null;
  return (
    <details open={props.notes.length <= 3}>
      <summary class={props.isError ? "warning" : undefined}>{props.title}</summary>
      {props.notes.slice(0, 200).map((note, index) => (
        <p key={index} class="help">
          {noteText(note)}
        </p>
      ))}
    </details>
  );
}

/** In the games' usual format if they share one. */
function saveAll(games: readonly GameRecord[]): void {
  const usual = [...new Set(games.map(({ variant }) => variant))].map((id) => formatsOf(id)[0]);
  const isShared = usual.every((format) => format?.extension === usual[0]?.extension);
  saveRecords([...games], `hansu-${isoDate(Date.now())}`, (isShared && usual[0]) || JSON_FORMAT);
}
