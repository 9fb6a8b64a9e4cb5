import type { Grade } from "hansu";
import { numberedMoves } from "../../shared/move-list.ts";
import { texts } from "../i18n/texts.ts";
import { moveText } from "../notation.ts";
import { useCurrentMoveInView } from "../ui/current-move.ts";
import type { Review } from "./review.ts";

const t = texts("common", "review");

const MARKS: Partial<Record<Grade, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

interface Props {
  review: Review;
  ply: number;
  onPick: (ply: number) => void;
}

/** The game's moves, with a mark on each fault. */
export function ReviewedMoves({ review: { game, moves }, ply: shown, onPick }: Props) {
  const numbered = numberedMoves(game);
  const current = Math.min(shown, numbered.length - 1);
  const list = useCurrentMoveInView<HTMLOListElement>(current);
  return (
    <ol ref={list} class="reviewed-moves" aria-label={t("common-moves")}>
      {numbered.map(({ move, number, label }, ply) => {
        const grade = moves[ply]?.grade;
        const mark = grade && MARKS[grade];
        return (
          <li key={ply}>
            {number !== numbered[ply - 1]?.number && <span class="muted">{label}</span>}
            <button
              type="button"
              class="move"
              aria-current={ply === current ? "step" : undefined}
              // One stop for the Tab key, however long the game; the arrow keys do the rest.
              tabIndex={ply === current ? 0 : -1}
              onClick={() => onPick(ply)}
            >
              {moveText(move)}
              {mark && (
                <abbr class={`grade ${grade}`} title={t(`review-grade-${grade}`)}>
                  {mark}
                </abbr>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
