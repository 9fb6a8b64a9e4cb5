import type { Game, MoveReview, Side } from "hansu";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sideLabel } from "../families.ts";
import { libraryLanguage, texts } from "../i18n/texts.ts";
import { arrowFor, moveText, reasonShapes, reasonWords } from "../notation.ts";
import { playMoveSound, playSound } from "../sounds.ts";
import { Board } from "../ui/board.tsx";
import { Button } from "../ui/button.tsx";
import { messageOf } from "../ui/errors.ts";
import { Feedback } from "../ui/feedback.tsx";
import { useHistory } from "../ui/live-game.ts";
import { EFFORT } from "./review.ts";

const t = texts("review");

interface Props {
  played: Game;
  mistake: MoveReview;
  orientation: Side;
  header: ComponentChildren;
  /** The id of a move that is on the board already, as after a reload, or `""`. */
  firstTry: string;
  onTry: (id: string) => void;
  /** After a good move, a poor one, or a look at the solution, which counts as poor. */
  onResult?: (isFound: boolean) => void;
  onLeave: () => void;
  /** Goes to this side's next mistake, if it made one. */
  onNext?: () => void;
  children?: ComponentChildren;
}

/** The position before a mistake, to play again. The coach judges whatever is tried. */
export function Retry(props: Props) {
  const { played, mistake, orientation, header, firstTry, onTry, onResult, onLeave, onNext } =
    props;
  const { ply, move, best } = mistake;
  const game = useMemo(() => {
    const game = played.at(ply);
    if (game.validate(firstTry).legal) game.play(firstTry);
    return game;
  }, [mistake]);
  const history = useHistory(game);
  const [{ moveReview, problem }, setAnswer] = useState<{
    moveReview?: MoveReview;
    problem?: string;
  }>({});
  const task = useRef<HTMLParagraphElement>(null);
  const tried = history[ply];
  const grade = moveReview && (tried?.id === best.id ? "best" : moveReview.grade);
  const isGood = grade === "best" || grade === "good";

  useLayoutEffect(() => task.current?.focus({ preventScroll: true }), [mistake]);
  useLayoutEffect(() => {
    onTry(tried?.id ?? "");
    setAnswer(tried?.id === move.id ? { problem: t("review-same-move") } : {});
    if (tried?.id === move.id) onResult?.(false);
    if (!tried || tried.id === move.id) return;
    game.lang = libraryLanguage();
    const abort = new AbortController();
    const { signal } = abort;
    game.review({ ...EFFORT, from: ply, signal }).then(
      ([moveReview]) => signal.aborted || setAnswer({ moveReview }),
      (error) => signal.aborted || setAnswer({ problem: messageOf(error) }),
    );
    return () => abort.abort();
  }, [game, history]);
  useLayoutEffect(() => {
    if (!moveReview) return;
    playSound(isGood ? "win" : "refuse");
    onResult?.(isGood);
  }, [moveReview]);

  const shapes = useMemo(() => {
    if (!tried) return [arrowFor(move, 0.6, "red")];
    // After a poor try only the refutation is drawn, so that the answer stays hidden.
    return moveReview
      ? reasonShapes(moveReview).filter(({ color }) => isGood || color === "red")
      : [];
  }, [mistake, tried?.id, moveReview]);
  const reveal = () => {
    onResult?.(false);
    if (tried) game.undo();
    playMoveSound(game.play(best));
  };

  return (
    <div class="board-screen teaching">
      {header}
      <Board
        game={game}
        movable={tried ? "" : move.side}
        orientation={orientation}
        shapes={shapes}
        on={{
          move: ({ move, source }) => source === "user" && playMoveSound(move),
          refusal: ({ message }) => setAnswer({ problem: message }),
        }}
      />
      <div class="panel">
        <div class="teaching-text">
          <p ref={task} class="task" tabIndex={-1}>
            {t("review-find-better", {
              side: sideLabel(game.variant, move.side),
              move: moveText(move),
            })}
          </p>
          <Feedback tone={isGood ? "right" : moveReview || problem ? "wrong" : "plain"}>
            {grade && (
              <strong>{t("review-try-grade", { grade: t(`review-grade-${grade}`) })} </strong>
            )}
            {problem ?? (moveReview ? reasonWords(moveReview) : tried && t("review-checking"))}
          </Feedback>
          {props.children}
        </div>
        <div class="teaching-actions">
          <Button look="tool" icon="undo" disabled={!tried} onClick={() => game.undo()}>
            {t("review-again")}
          </Button>
          <Button look="tool" icon="hint" disabled={tried?.id === best.id} onClick={reveal}>
            {t("review-solution")}
          </Button>
          <Button look={isGood ? "primary" : "plain"} onClick={onNext ?? onLeave}>
            {onNext ? t("review-next-mistake") : t("review-back")}
          </Button>
        </div>
      </div>
    </div>
  );
}
