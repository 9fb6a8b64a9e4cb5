import { texts } from "../i18n/texts.ts";
import { openingOf } from "../names.ts";
import { hasMoreToTell } from "../open/collection-dialog.tsx";
import { showCollection } from "../open/dialog.tsx";
import { occasionOf, titleOf } from "../records/tags.ts";
import { lastNumberOf } from "../storage/collections.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { OpeningName } from "../ui/opening-name.tsx";
import { showDetails } from "./details-dialog.tsx";
import type { Study } from "./study.ts";

const t = texts("analysis");

/** Who played the game, its opening, and the way to the other games of its file. */
export function About({ study }: { study: Study }) {
  const { record, file, game } = study;
  const hasMore = file && (hasMoreToTell(file.collection) || file.collection.hasCodePage);
  return (
    <div class="about">
      <button type="button" title={t("analysis-details")} onClick={() => showDetails(study)}>
        <strong>
          {titleOf(record) || t("analysis-details")}
          <Icon name="edit" />
        </strong>
        <small class="muted">{occasionOf(record)}</small>
        <OpeningName name={openingOf(game)} />
      </button>
      {hasMore && <FileButton {...file} />}
    </div>
  );
}

function FileButton({ collection, number }: NonNullable<Study["file"]>) {
  const { errors, warnings } = collection;
  return (
    <Button
      icon={errors.length + warnings.length > 0 ? "warning" : undefined}
      onClick={() => showCollection(collection)}
    >
      {t("analysis-game-of", { index: number, count: lastNumberOf(collection) })}
    </Button>
  );
}
