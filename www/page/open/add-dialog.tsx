import type { GameRecord } from "hansu";
import { collectionName } from "../explorer/sets.ts";
import { texts } from "../i18n/texts.ts";
import { collectedGame } from "../records/collect.ts";
import {
  appendCollected,
  createCollection,
  listCollections,
  type SavedCollection,
} from "../storage/collections.ts";
import { closeDialog, Dialog, showDialog } from "../ui/dialog.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { toast } from "../ui/toast.tsx";
import { useLoaded } from "../ui/use-loaded.ts";

const t = texts("common", "open");

/** Asks which collection is to have a copy of a record. */
export function showAddToCollection(record: GameRecord): void {
  const add = async (collection: SavedCollection) => {
    closeDialog();
    const place = { collection: collection.id, number: 0, revision: 1, updated: Date.now() };
    const isAdded = await appendCollected(collection.id, [collectedGame(record, place)]);
    const name = collectionName(collection);
    toast(isAdded ? t("open-added", { count: 1, name }) : t("open-collection-gone"));
  };
  showDialog(() => <AddDialog onChoose={reportingErrors(add)} />);
}

export function showNewCollection(onMade: (collection: SavedCollection) => void): void {
  showDialog(() => (
    <Dialog title={t("open-new-collection")}>
      <NewCollection onMade={onMade} autofocus />
    </Dialog>
  ));
}

function AddDialog({ onChoose }: { onChoose: (collection: SavedCollection) => void }) {
  const { value: collections, error } = useLoaded(listCollections);
  if (!collections && !error) return null;
  return (
    <Dialog title={t("open-add-to")}>
      {error !== undefined && <p class="warning">{t("common-not-saving")}</p>}
      {collections?.[0] && (
        <ul class="entries">
          {collections.map((collection) => (
            <li key={collection.id}>
              <button type="button" class="entry" onClick={() => onChoose(collection)}>
                <span>
                  <strong>{collectionName(collection)}</strong>
                  <small class="muted">{t("open-game-count", { count: collection.size })}</small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <NewCollection onMade={onChoose} />
    </Dialog>
  );
}

function NewCollection(props: { onMade: (made: SavedCollection) => void; autofocus?: boolean }) {
  const make = reportingErrors(async (name: string) => props.onMade(await createCollection(name)));
  return (
    <form
      class="copy-row"
      onSubmit={(event) => {
        event.preventDefault();
        make(event.currentTarget.querySelector("input")?.value.trim() ?? "");
        event.currentTarget.reset();
      }}
    >
      <input
        type="text"
        required
        maxLength={200}
        autofocus={props.autofocus}
        aria-label={t("open-new-name")}
        placeholder={t("open-new-name")}
      />
      <button type="submit" class="button primary">
        {t("open-create")}
      </button>
    </form>
  );
}
