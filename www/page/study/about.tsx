import { texts } from "../i18n/texts.ts";
import { hasMoreToTell } from "../open/collection-dialog.tsx";
import { showCollection } from "../open/dialog.tsx";
import { occasionOf, titleOf } from "../records/tags.ts";
import { lastNumberOf } from "../storage/collections.ts";
import { Button } from "../ui/button.tsx";
import { OpeningName } from "../ui/opening-name.tsx";
import { showDetails } from "./details-dialog.tsx";
import type { Study } from "./study.ts";

const t = texts("analysis", "explorer");

interface Props {
  study: Study;
  isExploring: boolean;
  onExplore: (isExploring: boolean) => void;
}

/** Who played the game and its opening, and the ways to the other games of its file and to the explorer. */
export function About({ study, isExploring, onExplore }: Props) {
  const { record, file, game } = study;
  const hasMore = file && (hasMoreToTell(file.collection) || file.collection.hasCodePage);
  return (
    <div class="about">
      <button type="button" title={t("analysis-details")} onClick={() => showDetails(study)}>
        <strong>{titleOf(record) || t("analysis-details")}</strong>
        <small class="muted">{occasionOf(record)}</small>
        <OpeningName game={game} />
      </button>
      {hasMore && <FileButton {...file} />}
      <button
        type="button"
        class="button plain"
        aria-pressed={isExploring}
        onClick={() => onExplore(!isExploring)}
      >
        {t("explorer-title")}
      </button>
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
