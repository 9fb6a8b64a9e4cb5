import type { RecordProblem } from "hansu";
import { useMemo, useState } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { analysisHref, lastPlaceIn } from "../records/places.ts";
import { saveCollection } from "../records/save-collection.ts";
import { occasionOf, playersOf } from "../records/tags.ts";
import { navigate, parseAddress } from "../router.ts";
import { listCollected, type SavedCollection } from "../storage/collections.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { useLoaded } from "../ui/use-loaded.ts";

const t = texts("open");

const PAGE_SIZE = 50;

export function problemText({ game, line, column, message }: RecordProblem): string {
  return t("open-problem", { game, line, column, message });
}

export function hasMoreToTell({ size, errors, warnings }: SavedCollection): boolean {
  return size + errors.length + warnings.length > 1;
}

interface Props {
  collection: SavedCollection;
  /** Offers to read the file as another game, or in another encoding. */
  onReadAgain: () => void;
}

/** Lists the games of a file, and what could not be read in it. */
export function CollectionDialog({ collection, onReadAgain }: Props) {
  const { id, errors, warnings, hasCodePage } = collection;
  const hasDoubts = errors.length + warnings.length > 0;
  const { value: games } = useLoaded(() => listCollected(id));
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const found = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    return (games ?? []).filter(({ tags }) => {
      return !wanted || Object.values(tags).join("\n").toLowerCase().includes(wanted);
    });
  }, [games, query]);
  const place = lastPlaceIn("file", id);
  const shown = Number(parseAddress(place).args[2] ?? collection.first);
  const open = (number: number) =>
    navigate(number === shown ? place : analysisHref(["file", id, String(number)]));
  // Waiting for the list keeps the buttons from moving under a finger.
  if (!games) return null;
  return (
    <Dialog title={t("open-games-in-file")}>
      <Notes title={t("open-errors", { count: errors.length })} notes={errors} isError />
      <Notes title={t("open-warnings", { count: warnings.length })} notes={warnings} />
      {(hasDoubts || hasCodePage) && (
        <div class="buttons fill">
          {hasDoubts && <Button onClick={onReadAgain}>{t("open-read-again")}</Button>}
          {hasCodePage && <Button onClick={onReadAgain}>{t("open-read-in-encoding")}</Button>}
        </div>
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
        <Button icon="download" onClick={reportingErrors(() => saveCollection(collection))}>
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
          {problemText(note)}
        </p>
      ))}
    </details>
  );
}
