import { useMemo, useState } from "preact/hooks";
import { exportAll } from "../backup/export.ts";
import { language, texts } from "../i18n/texts.ts";
import { showNewCollection } from "../open/add-dialog.tsx";
import { showCollection, showOpen } from "../open/dialog.tsx";
import { navigate, type ScreenProps, useAddress, withView } from "../router.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ask, dialogsClosed } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { Icon } from "../ui/icon.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { type Entry, GROUPS, listEntries } from "./entries.ts";
import { isSearching, SearchFields, SearchResults, searchIn } from "./search.tsx";

const t = texts("common", "open", "saved");

const PAGE_SIZE = 30;

export function GamesScreen({ route }: ScreenProps) {
  const [deletions, setDeletions] = useState(0);
  const [search, setSearch] = useState(() => searchIn(route.view));
  const [limit, setLimit] = useState(Number(route.view.get("show")) || PAGE_SIZE);
  // A dialog may have changed a collection.
  const { value: groups, error } = useLoaded(listEntries, `${deletions} ${dialogsClosed.value}`);
  const { value: isPersistent } = useLoaded(async () => navigator.storage.persisted());
  useAddress(withView("#games", { ...search, show: limit > PAGE_SIZE ? limit : undefined }));
  if (!groups && !error) return null;
  const filled = GROUPS.filter((name) => groups?.[name].length);
  const showMore = () => setLimit(limit + PAGE_SIZE);
  const isSearch = filled.length > 0 && isSearching(search);
  return (
    <div class="sheet narrow">
      <header class="sheet-head">
        <Title text={t("saved-title")} />
        <div class="buttons">
          <Button onClick={() => showOpen()}>{t("saved-open")}</Button>
          {groups && <Button onClick={reportingErrors(exportAll)}>{t("saved-export-all")}</Button>}
        </div>
      </header>
      {filled.length === 0 && (
        <div class="empty">
          <Icon name="games" />
          <h2>{t("saved-none")}</h2>
          <p class="muted">{error ? t("common-not-saving") : t("saved-none-help")}</p>
          <Button look="primary" onClick={() => navigate("#")}>
            {t("common-new-game")}
          </Button>
        </div>
      )}
      {filled.length > 0 && <SearchFields search={search} onChange={setSearch} />}
      {isSearch && <SearchResults search={search} limit={limit} onMore={showMore} />}
      {groups &&
        !isSearch &&
        filled.map((name) => (
          <section key={name} class="stack">
            <h2>{t(`saved-group-${name}`)}</h2>
            <ul class="entries">
              {groups[name].slice(0, limit).map((entry) => (
                <Row key={entry.id} entry={entry} onGone={() => setDeletions(deletions + 1)} />
              ))}
            </ul>
            {groups[name].length > limit && <Button onClick={showMore}>{t("saved-more")}</Button>}
          </section>
        ))}
      {groups && !isSearch && (
        <div class="buttons">
          <Button icon="plus" onClick={() => showNewCollection(showCollection)}>
            {t("open-new-collection")}
          </Button>
        </div>
      )}
      {filled.length > 0 && !isPersistent && <p class="help">{t("saved-may-be-cleared")}</p>}
    </div>
  );
}

function Row({ entry, onGone }: { entry: Entry; onGone: () => void }) {
  const { icon } = entry;
  const date = new Date(entry.updated).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const [headline = "", about, details] = useMemo(
    () => entry.describe().map((parts) => parts.filter(Boolean).join(" · ")),
    [entry, language.value],
  );
  const remove = reportingErrors(() => entry.remove().then(onGone));
  const question = {
    title: icon === "open" ? t("saved-ask-delete-collection") : t("saved-ask-delete"),
    text: t("saved-for-good", { entry: headline, date }),
    yes: t("common-delete"),
    danger: true,
  };
  return (
    <li>
      <button type="button" class="entry" onClick={entry.open}>
        {typeof icon === "string" ? <Icon name={icon} /> : <PieceIcon {...icon} />}
        <span>
          <strong>{headline}</strong>
          {about && <small>{about}</small>}
          <small class="muted">{details ? `${details} · ${date}` : date}</small>
        </span>
      </button>
      {entry.edit && (
        <IconButton icon="edit" label={t("saved-edit-collection")} onClick={entry.edit} />
      )}
      <IconButton
        icon="download"
        label={t("saved-export")}
        onClick={reportingErrors(entry.export)}
      />
      <IconButton icon="trash" label={t("common-delete")} onClick={() => ask(question, remove)} />
    </li>
  );
}
