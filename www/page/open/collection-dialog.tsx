import type { RecordProblem } from "hansu";
import { useMemo, useState } from "preact/hooks";
import { GameLines, IndexProgress } from "../explorer/game-list.tsx";
import { summaryOf } from "../explorer/indexer.ts";
import { plain, SetSearcher } from "../explorer/search.ts";
import { collectionName, updateIndex } from "../explorer/sets.ts";
import type { GameSummary } from "../explorer/store.ts";
import { texts } from "../i18n/texts.ts";
import { analysisHref, forgetPlace, lastPlaceIn } from "../records/places.ts";
import { readInBatches } from "../records/read-stored.ts";
import { saveCollection } from "../records/save-collection.ts";
import { href, navigate, parseAddress } from "../router.ts";
import {
  type CollectedGame,
  getCollection,
  isKept,
  listCollected,
  nameCollection,
  removeCollected,
  type SavedCollection,
} from "../storage/collections.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { askYesOrNo, Dialog } from "../ui/dialog.tsx";
import { messageOf, reportingErrors } from "../ui/errors.ts";
import { TextField } from "../ui/text-field.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

const t = texts("common", "open");

const PAGE_SIZE = 50;

export function problemText({ game, line, column, message }: RecordProblem): string {
  return t("open-problem", { game, line, column, message });
}

export function hasMoreToTell({ size, errors, warnings, last }: SavedCollection): boolean {
  return size + errors.length + warnings.length > 1 || last !== undefined;
}

interface Props {
  id: string;
  /** Offers to read the file as another game, or in another encoding. */
  onReadAgain: () => void;
  onAddGames: () => void;
  /** Shows this dialog again, after a question has taken its place. */
  onReturn: () => void;
}

/** Lists a collection's games and what could not be read in its file, and lets the user change it. */
export function CollectionDialog({ id, onReadAgain, onAddGames, onReturn }: Props) {
  const { value: collection } = useLoaded(() => getCollection(id));
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [isEditing, setEditing] = useState(false);
  const find = useMemo(() => finderIn(id), [id]);
  // One more than is shown tells whether there are more.
  const { value: found, error } = useLoaded(() => find(query, limit + 1), `${limit} ${query}`);
  // Waiting for the list keeps the buttons from moving under a finger.
  if (!collection || (!found && !error)) return null;

  const { errors, warnings, hasCodePage, size } = collection;
  const hasDoubts = errors.length + warnings.length > 0;
  const place = lastPlaceIn("file", id);
  const shown = parseAddress(place).args[2] ?? String(collection.first);
  const rename = reportingErrors((name: string) => nameCollection(id, name.trim()));
  const remove = reportingErrors(async (index: string) => {
    const question = {
      title: t("open-ask-remove", { index }),
      yes: t("open-remove"),
      danger: true,
    };
    if (await askYesOrNo(question)) {
      await removeCollected(id, Number(index));
      forgetPlace(["file", id, index]);
    }
    onReturn();
  });
  return (
    <Dialog title={isEditing ? t("open-edit") : collectionName(collection)}>
      {isEditing && (
        <TextField label={t("open-name")} first={collection.name} takesFocus onInput={rename} />
      )}
      <Notes title={t("open-errors", { count: errors.length })} notes={errors} isError />
      <Notes title={t("open-warnings", { count: warnings.length })} notes={warnings} />
      <div class="buttons fill">
        {hasDoubts && <Button onClick={onReadAgain}>{t("open-read-again")}</Button>}
        {hasCodePage && <Button onClick={onReadAgain}>{t("open-read-in-encoding")}</Button>}
        {isKept(id) && <Button onClick={onAddGames}>{t("open-add-games")}</Button>}
        {isKept(id) && (
          <Button onClick={() => (isEditing ? onReturn() : setEditing(true))}>
            {isEditing ? t("open-done") : t("open-edit")}
          </Button>
        )}
        <Button disabled={size === 0} onClick={() => navigate(href("annotate", id))}>
          {t("open-annotate-all")}
        </Button>
        <Button disabled={size === 0} onClick={reportingErrors(() => saveCollection(collection))}>
          {t("open-save-all")}
        </Button>
      </div>
      {size > 8 && (
        <input
          type="search"
          aria-label={t("open-search")}
          placeholder={t("open-search")}
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <IndexProgress set={id} />
      {error !== undefined && <p class="warning">{messageOf(error)}</p>}
      {found?.length === 0 && <p class="muted">{size ? t("open-none-found") : t("open-empty")}</p>}
      {found?.[0] && (
        <ol class="entries">
          {found.slice(0, limit).map((game) => {
            const [, , index = ""] = game.source;
            return (
              <li key={index}>
                <button
                  type="button"
                  class="entry"
                  aria-current={index === shown || undefined}
                  onClick={() => navigate(index === shown ? place : analysisHref(game.source))}
                >
                  <small class="muted">{index}</small>
                  <GameLines game={game} />
                </button>
                {isEditing && (
                  <IconButton icon="trash" label={t("open-remove")} onClick={() => remove(index)} />
                )}
              </li>
            );
          })}
        </ol>
      )}
      {found?.[limit] && <Button onClick={() => setLimit(limit * 2)}>{t("open-more")}</Button>}
    </Dialog>
  );
}

/** Returns a function that gives the first games with some words. Only a search needs the index. */
function finderIn(id: string) {
  let searcher: Promise<SetSearcher> | undefined;
  return async (words: string, most: number): Promise<GameSummary[]> => {
    if (!words.trim()) return summariesOf(await listCollected(id, most));
    if (isKept(id)) {
      searcher ??= updateIndex(id).then(SetSearcher.open);
      return (await (await searcher).find({ words })).slice(0, most);
    }
    const wanted = plain(words.trim());
    const fits = ({ tags }: CollectedGame) =>
      plain(Object.values(tags).join("\n")).includes(wanted);
    return summariesOf((await listCollected(id)).filter(fits).slice(0, most));
  };
}

/** A damaged game is still listed, so that it can be removed. */
function summariesOf(games: readonly CollectedGame[]): GameSummary[] {
  return [...readInBatches(games)].flat().map(([stored, record]) => {
    const { collection, number, variant, tags, result } = stored;
    const about = record
      ? summaryOf(record, record.game())
      : { variant, tags, result, opening: {} };
    return { source: ["file", collection, String(number)], ...about };
  });
}

/** What could not be read in a file whose other games were added to a collection. */
export function AddedDialog({ title, file }: { title: string; file: SavedCollection }) {
  const { errors, warnings } = file;
  return (
    <Dialog title={title}>
      <Notes title={t("open-errors", { count: errors.length })} notes={errors} isError />
      <Notes title={t("open-warnings", { count: warnings.length })} notes={warnings} />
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
          {problemText(note)}
        </p>
      ))}
    </details>
  );
}
