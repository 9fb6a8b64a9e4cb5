/** What players call the games, the sides, the pieces and the results. */

import {
  type Game,
  type Outcome,
  type PieceKind,
  type Side,
  type Variant,
  type VariantId,
  variants,
} from "hansu";
import { libraryLanguage, texts } from "./i18n/texts.ts";

const t = texts("common", "terms");

export function findVariant(id: string | undefined): Variant | undefined {
  return variants.find((variant) => variant.id === id);
}

export function variantName(id: VariantId): string {
  return t(`variant-${id}`);
}

export function sideName(side: Side): string {
  return t(`side-${side}`);
}

export function kindName(kind: PieceKind, side: Side): string {
  return t(`kind-${kind}`, { side });
}

/** In the reader's language, whatever the game's own. */
export function openingOf(game: Game): string | undefined {
  const own = game.lang;
  game.lang = libraryLanguage();
  const { opening } = game;
  game.lang = own;
  return opening?.name;
}

/** "Red+Blue". */
export function sideList(sides: readonly Side[]): string {
  return sides.map(sideName).reduce((earlier, last) => t("common-side-list", { earlier, last }));
}

/** "Cho wins on points". */
export function resultText({ winner, winners, byPoints }: Outcome): string {
  if (!winner) return t("common-draw");
  if (winners.length > 1) return t("common-team-wins", { sides: sideList(winners) });
  return t(byPoints ? "common-wins-on-points" : "common-wins", { side: sideName(winner) });
}

/** "Both passed · 61 : 58.5", with the points where they decided. */
export function reasonText(outcome: Outcome, points: Game["points"] = null): string {
  const reason = t(`common-reason-${outcome.reason}`);
  if (!outcome.byPoints || !points) return reason;
  return t("common-reason-with-points", { reason, points: Object.values(points).join(" : ") });
}

/** "Cho wins on points · Both passed · 61 : 58.5". */
export function endingText(outcome: Outcome, points: Game["points"] = null): string {
  return t("common-ending", { result: resultText(outcome), reason: reasonText(outcome, points) });
}
