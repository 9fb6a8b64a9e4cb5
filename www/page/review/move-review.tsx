import type { Move } from "hansu";
import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../i18n/texts.ts";
import { Themes } from "../learn/themes.tsx";
import { reasonText, resultText, sideName } from "../names.ts";
import { moveText, reasonWords } from "../notation.ts";
import { Button } from "../ui/button.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { numberedMove } from "./numbered-move.ts";
import { isMistake, type Review } from "./review.ts";

const t = texts("review");

const LONGEST_LINE = 5;

/** The first moves of one of a move review's lines, shown on the board. */
export interface Preview {
  readonly line: "played" | "line" | "bestLine";
  readonly plies: number;
}

/** From a ply on: the game's own moves, and the engine's after the played move and after the best. */
export function linesOf({ game, moves }: Review, ply: number): Record<Preview["line"], Move[]> {
  const first = (line: readonly Move[] = []) => line.slice(0, LONGEST_LINE);
  const { line, bestLine } = moves[ply] ?? {};
  return { played: first(game.history.slice(ply)), line: first(line), bestLine: first(bestLine) };
}

interface Props {
  review: Review;
  ply: number;
  preview?: Preview;
  onPreview: (preview?: Preview) => void;
  onRetry: () => void;
}

/** What the coach says about the move that is next on the board. */
export function MoveReviewPanel({ review, ply, preview, onPreview, onRetry }: Props) {
  const { game, moves } = review;
  const { outcome, variant } = game;
  const lines = linesOf(review, ply);
  const gameDiffers = lines.line.some(({ id }, index) => id !== lines.played[index]?.id);
  const move = game.history[ply];
  const moveReview = moves[ply];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.parentElement?.scrollTo(0, 0);
  }, [ply]);
  const lineOf = (label: string, line: Preview["line"]) => (
    <p class="preview">
      <span class="muted">{label}</span>
      {lines[line].map((move, index) => {
        const isShown = preview?.line === line && preview.plies === index + 1;
        return (
          <button
            key={index}
            type="button"
            class="move"
            aria-current={isShown ? "step" : undefined}
            onClick={() => onPreview(isShown ? undefined : { line, plies: index + 1 })}
          >
            {moveText(move)}
          </button>
        );
      })}
    </p>
  );
  return (
    <div ref={box} class="move-review">
      <div role="status">
        <h2>
          {move && <PieceIcon variant={variant} side={move.side} alt={sideName(move.side)} />}
          {move ? numberedMove(game, ply) : outcome ? resultText(outcome) : t("review-end")}{" "}
          {moveReview && (
            <span class={`grade ${moveReview.grade}`}>
              {moveReview.forced ? t("review-forced") : t(`review-grade-${moveReview.grade}`)}
            </span>
          )}
        </h2>
        <p>
          {move
            ? moveReview
              ? reasonWords(moveReview)
              : t("review-not-judged")
            : outcome && reasonText(outcome, game.points)}
        </p>
      </div>
      {moveReview && (
        <>
          {moveReview === review.turningPoint && (
            <strong>
              {moveReview.grade === "good" ? t("review-slipped-here") : t("review-turned-here")}
            </strong>
          )}
          <div>
            {lineOf(t("review-played"), "played")}
            {gameDiffers && lineOf(t("review-expected"), "line")}
            {moveReview.grade !== "best" && lineOf(t("review-better"), "bestLine")}
          </div>

          <Themes variant={variant} themes={moveReview.themes} />
          {(isMistake(moveReview) || moveReview.grade === "inaccuracy") && (
            <Button onClick={onRetry}>{t("review-try-again")}</Button>
          )}
        </>
      )}
    </div>
  );
}
