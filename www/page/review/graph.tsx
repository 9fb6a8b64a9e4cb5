import type { Side } from "hansu";
import { nextSide } from "../../shared/sides.ts";
import { texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import { PieceIcon } from "../ui/piece.tsx";
import { numberedMove } from "./numbered-move.ts";
import { isMistake, type Review } from "./review.ts";

const t = texts("review");

interface Props {
  review: Review;
  side: Side;
  ply: number;
  onPick: (ply: number) => void;
}

/** One side's chances through the game. A slider lies over it, for the pointer and the keyboard. */
export function Graph({ review: { game, moves }, side, ply, onPick }: Props) {
  const plies = game.history.length;
  // Among several rivals, one's loss says little of another's chances.
  const plotted = moves.filter(({ move }) => game.sides.length === 2 || move.side === side);
  const points = plotted.map((moveReview) => {
    const chances = moveReview.move.side === side ? moveReview.chances : 1 - moveReview.chances;
    return { moveReview, x: moveReview.ply, y: 95 - 90 * chances };
  });
  const curve = points.map(({ x, y }) => `L${x} ${y}`).join("");
  const [first, last] = [points[0], points.at(-1)];
  const end = moves.length === plies ? plies : last?.x;
  const line = first && last && `M0 ${first.y}${curve}L${end} ${last.y}`;
  const here = points.find(({ x }) => x === ply)?.moveReview;
  const label = ply < plies ? numberedMove(game, ply) : t("review-end");
  return (
    <div class="graph">
      <svg viewBox={`0 0 ${plies} 100`} preserveAspectRatio="none" aria-hidden="true">
        {line && <path class="area" d={`${line}V100H0z`} />}
        <path class="level" d={`M0 50H${plies}`} />
        {line && <path class="curve" d={line} />}
        <path class="cursor" d={`M${ply} 0V100`} />
        {points
          .filter(({ moveReview }) => isMistake(moveReview))
          .map(({ moveReview, x, y }) => (
            <path key={x} class={`dot ${moveReview.grade}`} d={`M${x} ${y}h0`} />
          ))}
      </svg>
      <div class="graph-ends">
        {[side, ...(game.sides.length === 2 ? [nextSide(game.sides, side)] : [])].map((side) => (
          <PieceIcon key={side} variant={game.variant} side={side} />
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={plies}
        value={ply}
        aria-label={t("review-graph", { side: sideName(side) })}
        aria-valuetext={
          here
            ? t("review-graph-move", { move: label, grade: t(`review-grade-${here.grade}`) })
            : label
        }
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
