import { texts } from "../i18n/texts.ts";
import { hasMoreToTell } from "../open/collection-dialog.tsx";
import { showCollection } from "../open/dialog.tsx";
import { occasionOf, playersOf } from "../records/tags.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import type { Study } from "./study.ts";

const t = texts("analysis");

/** Who played the game, and the way to the other games of its file. */
export function About({ study: { record, file } }: { study: Study }) {
  const tags = Object.entries(record.tags);
  const hasMore = file && (hasMoreToTell(file.collection) || file.collection.hasCodePage);
  if (tags.length === 0 && !hasMore) return null;
  const showTags = () => {
    showDialog(() => (
      <Dialog title={t("analysis-details")}>
        <dl class="tags">
          {tags.map(([name, value]) => (
            <div key={name}>
              <dt class="muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Dialog>
    ));
  };
  return (
    <div class="about">
      {tags.length > 0 && (
        <button type="button" title={t("analysis-details")} onClick={showTags}>
          <strong>{playersOf(record) || t("analysis-details")}</strong>
          <small class="muted">{occasionOf(record)}</small>
        </button>
      )}
      {hasMore && <FileButton {...file} />}
    </div>
  );
}

function FileButton({ collection, number }: NonNullable<Study["file"]>) {
  const { size, errors, warnings } = collection;
  return (
    <Button
      icon={errors.length + warnings.length > 0 ? "warning" : undefined}
      onClick={() => showCollection(collection)}
    >
      {t("analysis-game-of", { index: number, count: size + errors.length })}
    </Button>
  );
}
