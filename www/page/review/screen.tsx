import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Game, type Side, writeLink } from "../../lib/index.ts";
import { lang } from "../i18n.ts";
import { variantName, words } from "../names.ts";
import { arrowFor, reasonShapes } from "../notation.ts";
import { href, navigate, type ScreenProps } from "../router.ts";
import { useStore } from "../store.ts";
import { loadStudy } from "../study/load.ts";
import { Board, nextSide } from "../ui/board.tsx";
import { BrokenLink } from "../ui/broken-link.tsx";
import { IconButton } from "../ui/button.tsx";
import { useLoaded } from "../ui/lazy.tsx";
import { Problem } from "../ui/problem.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { Title } from "../ui/title.tsx";
import { Graph } from "./graph.tsx";
import { Retry } from "./retry.tsx";
import { Review } from "./review.ts";
import { t } from "./strings.ts";
import { Accuracy, TurningPoints } from "./summary.tsx";
import { type Preview, Verdict } from "./verdict.tsx";

/** `#review/game/<id>` for a saved game, and `#review/link/<text>` for any other. */
export function ReviewScreen({ route }: ScreenProps) {
  const [kind, ...rest] = route.args;
  const source = kind === "link" ? { name: kind, args: rest } : { args: ["game", ...rest] };
  const { value, error } = useLoaded(async () => {
    const { record, orientation } = await loadStudy({ ...route, ...source });
    return { played: record.game(), seat: orientation };
  });
  if (error) return <BrokenLink error={error} />;
  if (value?.played.history.length === 0) return <Problem title={t.title} message={t.nothing} />;
  return value ? <Reviewing {...value} /> : null;
}

interface Place {
  /** The board shows the position before this move. */
  readonly ply: number;
  readonly preview?: Preview;
  readonly isRetrying?: boolean;
}

function Reviewing({ played, seat }: { played: Game; seat: Side }) {
  const review = useMemo(() => Review.of(played), [played, lang()]);
  useStore(review.changes);
  const { game } = review;
  const [{ ply, preview, isRetrying }, setPlace] = useState<Place>({ ply: 0 });
  const [side, setSide] = useState(seat);
  const verdict = review.moves[ply];
  const plies = game.history.length;

  useLayoutEffect(() => {
    void review.start();
    return () => review.stop();
  }, [review]);

  const shown = useMemo(() => {
    const position = ply === plies ? game : game.at(ply);
    for (const move of preview?.line.slice(0, preview.plies) ?? []) position.play(move);
    return position;
  }, [game, ply, preview]);
  const shapes = useMemo(() => {
    const move = game.history[ply];
    if (!move || preview) return [];
    return verdict ? reasonShapes(verdict) : [arrowFor(move)];
  }, [game, ply, preview, verdict]);

  const jump = (place: Place) => {
    setPlace(place);
    scrollTo(0, 0);
  };
  const header = (
    <header class="bar">
      <Title text={`${t.title} · ${variantName(game.variant)}`} />
      <IconButton
        icon="flip"
        label={words.flip}
        onClick={() => setSide(nextSide(game.sides, side))}
      />
      <IconButton
        icon={isRetrying ? "close" : "analysis"}
        label={isRetrying ? t.back : words.analyse}
        onClick={() =>
          isRetrying ? jump({ ply }) : navigate(href("link", writeLink(game.toRecord())))
        }
      />
    </header>
  );

  if (isRetrying && verdict) {
    const next = review.mistakes.find(
      (other) => other.ply > ply && other.move.side === verdict.move.side,
    );
    return (
      <Retry
        review={review}
        mistake={verdict}
        orientation={side}
        header={header}
        onLeave={() => jump({ ply })}
        onNext={next && (() => jump({ ply: next.ply, isRetrying }))}
      />
    );
  }
  return (
    <div class="stage teaching review">
      {header}
      <Board game={shown} mode="view" orientation={side} shapes={shapes} />
      <div class="panel">
        <Graph review={review} side={side} ply={ply} onPick={(ply) => setPlace({ ply })} />
        <Accuracy review={review} />
        <Verdict
          review={review}
          ply={ply}
          preview={preview}
          onPreview={(preview) => setPlace({ ply, preview })}
          onRetry={() => jump({ ply, isRetrying: true })}
        />
        <TurningPoints
          review={review}
          ply={ply}
          onPick={(ply) => jump({ ply })}
          onRetry={(ply) => jump({ ply, isRetrying: true })}
        />
        <Stepper
          atStart={ply === 0}
          atEnd={ply === plies}
          onStep={(step) => setPlace({ ply: Math.max(0, Math.min(plies, ply + step)) })}
        />
      </div>
    </div>
  );
}
