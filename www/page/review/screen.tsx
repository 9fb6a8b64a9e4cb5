import type { GameRecord, Side } from "hansu";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { nextSide } from "../../shared/sides.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { arrowFor, reasonShapes } from "../notation.ts";
import { usePrintable } from "../print/printing.tsx";
import { analysisHref, sideAtBottom } from "../records/places.ts";
import { openSource } from "../records/source.ts";
import { href, navigate, type ScreenProps, useAddress, withView } from "../router.ts";
import type { Source } from "../storage/edits.ts";
import { getReview, type StoredReview } from "../storage/reviews.ts";
import { Board } from "../ui/board.tsx";
import { BrokenLink } from "../ui/broken-link.tsx";
import { IconButton } from "../ui/button.tsx";
import { reportingErrors } from "../ui/errors.ts";
import { Problem } from "../ui/problem.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Graph } from "./graph.tsx";
import { ReviewedMoves } from "./move-list.tsx";
import { linesOf, MoveReviewPanel, type Preview } from "./move-review.tsx";
import { Retry } from "./retry.tsx";
import { Review } from "./review.ts";
import { Accuracy, Turn, TurningPoints } from "./summary.tsx";
import { writeReview } from "./write-review.ts";

const t = texts("common", "review");

/** `#review/` and then any source that Analysis opens, such as `game/<id>` or `link/<text>`. */
export function ReviewScreen({ route: { args, view } }: ScreenProps) {
  const { value, error } = useLoaded(async () => {
    const { record, source, seat } = await openSource(args);
    return { record, source, seat, stored: await getReview(source).catch(() => undefined) };
  });
  if (error) return <BrokenLink error={error} />;
  if (value?.record.root.children.length === 0)
    return <Problem title={t("review-title")} message={t("review-nothing")} />;
  return value ? <Reviewing {...value} view={view} /> : null;
}

interface Place {
  /** The board shows the position before this move. */
  readonly ply: number;
  readonly preview?: Preview | undefined;
  /** While the move is tried again: the id of the move that was tried, or `""`. */
  readonly retry?: string | undefined;
}

function placeIn(view: URLSearchParams, plies: number): Place {
  const line = (["played", "line", "bestLine"] as const).find((name) => view.has(name));
  return {
    ply: Math.max(0, Math.min(plies, Math.trunc(Number(view.get("at"))) || 0)),
    preview: line && { line, plies: Number(view.get(line)) },
    retry: view.get("try") ?? undefined,
  };
}

interface Props {
  record: GameRecord;
  stored: StoredReview | undefined;
  source: Source;
  seat: Side | undefined;
  view: URLSearchParams;
}

function Reviewing({ record, stored, source, seat, view }: Props) {
  const review = useMemo(() => new Review(record, source, stored), [record, libraryLanguage()]);
  const { game } = review;
  const plies = game.history.length;
  const [{ ply, preview, retry }, setPlace] = useState(() => placeIn(view, plies));
  const [side, setSide] = useState(sideAtBottom(game, view, seat));
  const [isWriting, setWriting] = useState(false);
  const moveReview = review.moves[ply];
  const isRetrying = retry !== undefined;
  // A review opens at the first move, and a phone has room for one thing: its fault, or the turn.
  const isTurnOnTop = ply === 0 && (moveReview?.grade === "best" || moveReview?.grade === "good");

  usePrintable({ record, side });

  const previewed = preview && { [preview.line]: preview.plies };
  useAddress(withView(href("review", ...source), { at: ply, side, ...previewed, try: retry }));
  useLayoutEffect(() => {
    void review.start();
    return () => review.stop();
  }, [review]);

  const shown = useMemo(() => {
    const position = ply === plies ? game : game.at(ply);
    const line = preview && linesOf(review, ply)[preview.line].slice(0, preview.plies);
    for (const move of line ?? []) position.play(move);
    return position;
  }, [game, ply, preview, preview && moveReview]);
  const shapes = useMemo(() => {
    const move = game.history[ply];
    if (!move || preview) return [];
    return moveReview ? reasonShapes(moveReview) : [arrowFor(move)];
  }, [game, ply, preview, moveReview]);

  const write = reportingErrors(async () => {
    if (isWriting) return;
    setWriting(true);
    const written = await writeReview(review).finally(() => setWriting(false));
    navigate(analysisHref(written, review.turningPoint ? review.turningPoint.ply + 1 : ply, side));
  });

  const header = (
    <header class="bar">
      <Title text={`${t("review-title")} · ${variantName(game.variant)}`} />
      {!isRetrying && (
        <IconButton
          icon="comment"
          label={t("review-write")}
          disabled={!review.isComplete || isWriting}
          onClick={write}
        />
      )}
      <IconButton
        icon="flip"
        label={t("common-flip")}
        onClick={() => setSide(nextSide(game.sides, side))}
      />
      <IconButton
        icon={isRetrying ? "close" : "analysis"}
        label={isRetrying ? t("review-back") : t("common-analyse")}
        onClick={() => (isRetrying ? setPlace({ ply }) : navigate(analysisHref(source, ply, side)))}
      />
    </header>
  );

  if (isRetrying && moveReview) {
    const next = review.mistakes.find(
      (other) => other.ply > ply && other.move.side === moveReview.move.side,
    );
    return (
      <Retry
        key={ply}
        firstTry={retry}
        onTry={(retry) => setPlace({ ply, retry })}
        played={game}
        mistake={moveReview}
        orientation={side}
        header={header}
        onLeave={() => setPlace({ ply })}
        onNext={next && (() => setPlace({ ply: next.ply, retry: "" }))}
      />
    );
  }
  return (
    <div class="board-screen teaching review">
      {header}
      <Board game={shown} mode="view" orientation={side} shapes={shapes} />
      <div class="panel">
        <Graph review={review} side={side} ply={ply} onPick={(ply) => setPlace({ ply })} />
        <Accuracy review={review} />
        <div class="review-text">
          {isTurnOnTop && <Turn review={review} onPick={(ply) => setPlace({ ply })} />}
          <MoveReviewPanel
            review={review}
            ply={ply}
            preview={preview}
            onPreview={(preview) => setPlace({ ply, preview })}
            onRetry={() => setPlace({ ply, retry: "" })}
          />
          <TurningPoints
            withTurn={!isTurnOnTop}
            review={review}
            ply={ply}
            onPick={(ply) => setPlace({ ply })}
            onRetry={(ply) => setPlace({ ply, retry: "" })}
            onWrite={write}
          />
        </div>
        <div class="review-moves">
          <ReviewedMoves review={review} ply={ply} onPick={(ply) => setPlace({ ply })} />
          <Stepper
            atStart={ply === 0}
            atEnd={ply === plies}
            onStep={(step) => setPlace({ ply: Math.max(0, Math.min(plies, ply + step)) })}
          />
        </div>
      </div>
    </div>
  );
}
