import type { RecordProblem } from "hansu";
import { useMemo, useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { navigate, parseAddress } from "../router.ts";
import { formatsOf, isoDate, JSON_FORMAT, saveRecords } from "../share/files.ts";
import { getSource, listCollected, type SavedCollection } from "../storage/collections.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/lazy.tsx";
import { attempt } from "../ui/toast.tsx";
import { readStudy } from "./load.ts";
import { placeIn } from "./places.ts";
import { analysisHref } from "./study.ts";
import { occasionOf, playersOf } from "./tags.ts";

const t = texts("open");

const PAGE_SIZE = 50;

export function noteText({ game, line, column, message }: RecordProblem): string {
  return t("open-problem", { game, line, column, message });
}

export function hasMoreToTell({ size, errors, warnings }: SavedCollection): boolean {
  return size + errors.length + warnings.length > 1;
}

/** Lists the games of a file, and what could not be read in it. */
export function showFile(collection: SavedCollection): void {
  showDialog(() => <FileDialog collection={collection} />);
}

function FileDialog({ collection }: { collection: SavedCollection }) {
  const { id, name, errors, warnings } = collection;
  const { value: games } = useLoaded(() => listCollected(id));
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const found = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    return (games ?? []).filter(({ tags }) => {
      return !wanted || Object.values(tags).join("\n").toLowerCase().includes(wanted);
    });
  }, [games, query]);
  const place = placeIn("file", id);
  const shown = Number(parseAddress(place).args[2] ?? collection.first);
  const open = (number: number) =>
    navigate(number === shown ? place : analysisHref(["file", id, String(number)]));
  const readAgain = attempt(async () => {
    const [source, { showOpen }] = await Promise.all([getSource(id), import("./open-dialog.tsx")]);
    showOpen(source && { input: new File([source], name), replaces: id });
  });
  // Waiting for the list keeps the buttons from moving under a finger.
  if (!games) return null;
  return (
    <Dialog title={t("open-games-in-file")}>
      <Notes title={t("open-errors", { count: errors.length })} notes={errors} isError />
      <Notes title={t("open-warnings", { count: warnings.length })} notes={warnings} />
      {errors.length + warnings.length > 0 && (
        <Button onClick={readAgain}>{t("open-read-again")}</Button>
      )}
      {games.length > 8 && (
        <input
          type="search"
          aria-label={t("open-search")}
          placeholder={t("open-search")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <ol class="entries">
        {found.slice(0, limit).map((game) => (
          <li key={game.number}>
            <button
              type="button"
              class="entry"
              aria-current={game.number === shown || undefined}
              onClick={() => open(game.number)}
            >
              <small class="muted">{game.number}</small>
              <span>
                <strong>{playersOf(game) || t("open-untitled", { index: game.number })}</strong>
                <small class="muted">
                  {[variantName(game.variant), occasionOf(game)].filter(Boolean).join(" · ")}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div class="buttons fill">
        {found.length > limit && (
          <Button onClick={() => setLimit(limit * 2)}>{t("open-more")}</Button>
        )}
        <Button icon="download" onClick={attempt(() => saveCollection(collection))}>
          {t("open-save-all")}
        </Button>
      </div>
    </Dialog>
  );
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

/** Saves every game, with its edits, in the games' usual format if they share one. */
export async function saveCollection({ id, name }: SavedCollection): Promise<void> {
  const games = await listCollected(id);
  const usual = [...new Set(games.map(({ variant }) => variant))].map((id) => formatsOf(id)[0]);
  const isShared = usual.every((format) => format?.extension === usual[0]?.extension);
  const records = games.map(({ record }) => readStudy(record));
  const stem = name.replace(/\.(pdn|gib|pgn|json|txt)$/i, "") || `games-${isoDate(Date.now())}`;
  saveRecords(records, stem, (isShared && usual[0]) || JSON_FORMAT);
}
