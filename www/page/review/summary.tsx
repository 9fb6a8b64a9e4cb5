import { texts } from "../i18n/texts.ts";
import { sideName } from "../names.ts";
import { playerTagNames, tagOf } from "../records/tags.ts";
import { Button } from "../ui/button.tsx";
import { messageOf } from "../ui/errors.ts";
import { Icon } from "../ui/icon.tsx";
import { PieceIcon } from "../ui/piece.tsx";
import { numberedMove } from "./numbered-move.ts";
import { isMistake, type Review } from "./review.ts";

const t = texts("review");

/** How far the review has come, and then each side's accuracy. */
export function Accuracy({ review }: { review: Review }) {
  const { game, moves, error, isRunning } = review;
  const plies = game.history.length;
  if (!review.isComplete) {
    return (
      <div class="accuracy step-count">
        {error ? (
          <p class="warning" role="alert">
            {messageOf(error)}
          </p>
        ) : (
          <p>{t("review-judging", { done: moves.length, all: plies })}</p>
        )}
        <progress aria-hidden="true" max={plies} value={moves.length} />
        <Button onClick={() => (isRunning ? review.stop() : review.start())}>
          {isRunning ? t("review-stop") : t("review-go-on")}
        </Button>
      </div>
    );
  }
  return (
    <section class="accuracy" aria-label={t("review-accuracy")}>
      <h2>{t("review-accuracy")}</h2>
      {game.sides.map((side, seat) => {
        const name = tagOf(review.record, playerTagNames(side, seat)) || undefined;
        const accuracy = review.accuracyOf(side);
        return (
          <p key={side}>
            <PieceIcon variant={game.variant} side={side} alt={name && sideName(side)} />
            <span class="name">{name || sideName(side)}</span>{" "}
            <strong>{accuracy === undefined ? "–" : `${Math.round(accuracy)}%`}</strong>
          </p>
        );
      })}
    </section>
  );
}

interface Props {
  review: Review;
  ply: number;
  /** Whether to say here where the game turned. */
  withTurn: boolean;
  onPick: (ply: number) => void;
  onRetry: (ply: number) => void;
  onWrite: () => void;
}

export function TurningPoints({ review, ply: shown, withTurn, onPick, onRetry, onWrite }: Props) {
  const { game, isComplete, turningPoint } = review;
  const mistakes = review.moves.filter((move) => isMistake(move) || move === turningPoint);
  if (mistakes.length === 0 && !isComplete) return null;
  return (
    <section class="turning-points" aria-label={t("review-turning-points")}>
      <h2>{t("review-turning-points")}</h2>
      {withTurn && <Turn review={review} onPick={onPick} />}
      {mistakes.length === 0 && <p class="muted">{t("review-no-mistakes")}</p>}
      <ul>
        {mistakes.map(({ ply, move, grade }) => (
          <li key={ply}>
            <button
              type="button"
              class="move"
              aria-current={ply === shown ? "step" : undefined}
              onClick={() => onPick(ply)}
            >
              <PieceIcon variant={game.variant} side={move.side} alt={sideName(move.side)} />
              {numberedMove(game, ply)}{" "}
              <span class={`grade ${grade}`}>{t(`review-grade-${grade}`)}</span>
            </button>
            <button
              type="button"
              class="button plain"
              aria-label={t("review-try-again-at", { move: numberedMove(game, ply) })}
              onClick={() => onRetry(ply)}
            >
              {t("review-try-again")}
            </button>
          </li>
        ))}
      </ul>
      {isComplete && (
        <Button icon="comment" onClick={onWrite}>
          {t("review-write")}
        </Button>
      )}
    </section>
  );
}

/** Says where the game turned, and leads there. */
export function Turn({ review, onPick }: Pick<Props, "review" | "onPick">) {
  if (!review.turningPoint) {
    const isDecided = /^(0-[12]|[12]-0)$/.test(review.record.result);
    return review.isComplete && isDecided ? <p class="turn">{t("review-no-turn")}</p> : null;
  }
  const { ply, move, grade, chances, bestChances } = review.turningPoint;
  const turn = {
    move: numberedMove(review.game, ply),
    side: sideName(move.side),
    before: Math.round(100 * bestChances),
    after: Math.round(100 * chances),
  };
  return (
    <button type="button" class="turn" onClick={() => onPick(ply)}>
      {grade === "good" ? t("review-slipped", turn) : t("review-turned", turn)}
      <Icon name="next" />
    </button>
  );
}
