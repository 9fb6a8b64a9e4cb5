import type { VariantId } from "hansu";
import { texts } from "../../i18n/texts.ts";
import { href } from "../../router.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { mistakesSolved } from "../progress.ts";
import { TrainerCard } from "../trainer-card.tsx";
import { findMistakes } from "./find.ts";

const t = texts("learn");

/** The way to the player's own mistakes. It keeps its place while they load, so nothing jumps. */
export function MistakesCard({ variant }: { variant: VariantId }) {
  const { value: mistakes = [] } = useLoaded(() => findMistakes(variant), variant);
  const solved = mistakes.filter(({ id }) => mistakesSolved(variant).includes(id)).length;
  return (
    <TrainerCard
      href={href("mistakes", variant)}
      icon="again"
      title={t("learn-mistakes")}
      detail={
        mistakes.length > 0
          ? t("learn-mistakes-solved", { solved, all: mistakes.length })
          : t("learn-mistakes-blurb")
      }
    />
  );
}
