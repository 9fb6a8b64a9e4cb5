import type { Line, Side } from "hansu";
import { sideColor } from "hansu/board";
import { useState } from "preact/hooks";
import { nextSide } from "../../shared/sides.ts";
import { variantInfo } from "../../shared/variant-info.ts";
import { texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import type { Study } from "./study.ts";

const t = texts("analysis");

/** The bottom side's share of the bar grows with its chances. It holds still while the engine starts. */
export function EvalBar({ study, found }: { study: Study; found?: Line }) {
  const { game, orientation: bottom } = study;
  const [last] = useState({ share: 50 });
  if (game.outcome) {
    last.share = game.outcome.winner ? (game.outcome.winners.includes(bottom) ? 100 : 0) : 50;
  } else if (found) {
    const score = found.mate === null ? found.score : found.mate * Infinity;
    const share = 100 / (1 + Math.exp(-score / variantInfo(game.variant).clearLead));
    last.share = Math.round(game.turn === bottom ? share : 100 - share);
  }
  const colourOf = (side: Side) => sideColor(game.variant, side);
  const top = game.sides.length === 2 ? colourOf(nextSide(game.sides, bottom)) : "var(--sunken)";
  return (
    <div
      class="eval-bar"
      role="img"
      aria-label={t("analysis-evaluation", { side: sideName(bottom), percent: last.share })}
      style={{ background: top }}
    >
      <div style={{ "--share": `${last.share}%`, background: colourOf(bottom) }} />
    </div>
  );
}
