import type { VariantId } from "hansu";
import { texts } from "../../i18n/texts.ts";
import { href } from "../../router.ts";
import { Icon } from "../../ui/icon.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { mistakesSolved } from "../progress.ts";
import { findMistakes } from "./find.ts";

const t = texts("learn");

/** The way to the player's own mistakes. It keeps its place while they load, so nothing jumps. */
export function MistakesCard({ variant }: { variant: VariantId }) {
  const { value: mistakes = [] } = useLoaded(() => findMistakes(variant), variant);
  const solved = mistakes.filter(({ id }) => mistakesSolved(variant).includes(id)).length;
  return (
    <a class="resume trainer" href={href("mistakes", variant)}>
      <Icon name="again" />
      <span>
        <strong>{t("learn-mistakes")}</strong>
        <small>
          {mistakes.length > 0
            ? t("learn-mistakes-solved", { solved, all: mistakes.length })
            : t("learn-mistakes-blurb")}
        </small>
      </span>
      <Icon name="next" />
    </a>
  );
}
