import type { Move, VariantId } from "hansu";
import type { Shape } from "hansu/board";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Lesson } from "../../games/lesson.ts";
import { redSideOf } from "../families.ts";
import { texts, translate } from "../i18n/texts.ts";
import { variantName } from "../names.ts";
import { arrowFor, moveText } from "../notation.ts";
import { href, navigate, useAddress } from "../router.ts";
import { playMoveSound, playSound } from "../sounds.ts";
import { Board } from "../ui/board.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Feedback } from "../ui/feedback.tsx";
import { useGameLanguage, useHistory } from "../ui/live-game.ts";
import { useRefusal } from "../ui/refusal.ts";
import { Title } from "../ui/title.tsx";
import { Exercise, type Standing } from "./exercise.ts";
import { finishLesson, placeInLesson, savePlaceInLesson } from "./progress.ts";

const t = texts("common", "learn");

interface Props {
  variant: VariantId;
  lesson: Lesson;
  following: Lesson | undefined;
  /** The step that the address names. */
  asked: number | undefined;
}

/** What was last said about the position on the board. */
interface Remark {
  readonly text: () => string;
  readonly isWrong?: boolean;
  readonly shapes?: readonly Shape[];
}

/** The step asked for, else the one that was left, with the moves made in it. A finished lesson starts again. */
function resume({ variant, lesson, asked }: Props) {
  const left = placeInLesson(lesson.id);
  const isOver = left.done.length >= lesson.steps.length || !lesson.steps[left.step];
  const index = asked ?? (isOver ? 0 : left.step);
  const exercise = new Exercise(lesson, index, variant);
  if (index === left.step && (asked !== undefined || !isOver)) exercise.resume(left.moves);
  return { index, exercise };
}

export function LessonView(props: Props) {
  const { variant, lesson, following } = props;
  const [{ index, exercise }, setPlace] = useState(() => resume(props));
  const [remark, setRemark] = useState<Remark>();
  const { game, step, side, standing } = exercise;
  const history = useHistory(game);
  const [refusal, setRefusal] = useRefusal(`${index} ${game.fen}`);
  const isLast = index === lesson.steps.length - 1;
  const isDone = standing.kind === "done";
  const done = [...new Set([...placeInLesson(lesson.id).done, ...(isDone ? [index] : [])])];
  const skipped = lesson.steps.findIndex((_, other) => !done.includes(other));
  const shapes = useMemo(
    () => [...marks(exercise), ...(remark?.shapes ?? [])],
    [exercise, history, remark],
  );

  function open(index: number) {
    setPlace({ index, exercise: new Exercise(lesson, index, variant) });
    setRemark(undefined);
    setRefusal();
  }

  useAddress(href("learn", variant, lesson.id, String(index + 1)));
  useGameLanguage(game);

  useLayoutEffect(() => {
    savePlaceInLesson(lesson.id, { done, step: index, moves: game.history.map(({ id }) => id) });
    if (skipped < 0) finishLesson(lesson.id);
    if (isDone) playSound("win");
    const leaving = new AbortController();
    const { signal } = leaving;
    const after = (ms: number, act: () => void) => setTimeout(() => signal.aborted || act(), ms);
    const pause = pauseAfter(game.history.at(-1));
    const takeBack = () => {
      if (signal.aborted) return;
      setRemark({ text: () => t("learn-astray"), isWrong: true });
      after(pause, () => game.undo());
    };
    if (standing.kind === "replying")
      after(step.tour ? 300 : pause, () => playMoveSound(game.play(standing.move)));
    else if (standing.kind !== "astray") return;
    else if (exercise.playsOutStrayMoves && !step.isGuided) exercise.refute(signal).catch(takeBack);
    else takeBack();
    return () => leaving.abort();
  }, [exercise, history, standing.kind]);

  const hint = () => {
    const move = exercise.hint;
    setRefusal();
    if (move)
      setRemark({
        text: () => t("learn-hint-is", { move: moveText(move) }),
        shapes: [arrowFor(move)],
      });
    else setRemark({ text: () => t("learn-stuck"), isWrong: true });
  };
  const leave = () =>
    navigate(following ? href("learn", variant, following.id) : href("new", variant));
  const onward = () => {
    if (!isLast)
      return { label: isDone ? t("learn-next") : t("learn-skip"), go: () => open(index + 1) };
    if (!isDone) return { label: t("learn-skip"), go: leave };
    if (skipped >= 0)
      return { label: t("learn-to-skipped", { step: skipped + 1 }), go: () => open(skipped) };
    return { label: following ? t("learn-next-lesson") : t("learn-play"), go: leave };
  };
  const isWrong = standing.kind === "refuted" || remark?.isWrong || refusal;

  return (
    <div class="board-screen teaching">
      <header class="bar">
        <Title text={translate(lesson.message)} />
        <IconButton
          icon="close"
          label={t("learn-all-lessons")}
          onClick={() => navigate(href("learn", variant))}
        />
      </header>
      <Board
        game={game}
        movable={standing.kind === "asking" ? side : ""}
        orientation={side}
        shapes={shapes}
        on={{
          move({ move, source }) {
            if (source !== "user") return;
            playMoveSound(move);
            setRemark(undefined);
            setRefusal();
          },
          refusal({ message }) {
            playSound("refuse");
            setRefusal(message);
          },
        }}
      />
      <div class="panel">
        <div class="teaching-text">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls */}
          <div key={index} class="teaching-idea" tabIndex={0}>
            <p class="step-count">
              {variantName(game.variant)} ·{" "}
              {t("learn-step-of", { step: index + 1, count: lesson.steps.length })}
              <progress aria-hidden="true" max={lesson.steps.length} value={done.length} />
            </p>
            <p>{translate(step.message)}</p>
            {index === 0 && redSideOf(game.variant) && (
              <p class="help">{t("common-black-is-red")}</p>
            )}
          </div>
          <p class="task" aria-live="polite">
            {translate(`${step.message}.task`)}
          </p>
          <Feedback tone={isDone ? "right" : isWrong ? "wrong" : "plain"}>
            {isDone && (
              <strong>{isLast && skipped < 0 ? t("learn-lesson-done") : t("learn-right")} </strong>
            )}
            {(!isDone && (refusal ?? remark?.text())) || comment(exercise, standing)}
          </Feedback>
        </div>
        <div class="teaching-actions">
          <Button
            look="tool"
            icon="previous"
            disabled={index === 0}
            onClick={() => open(index - 1)}
          >
            {t("learn-previous")}
          </Button>
          <Button look="tool" icon="hint" disabled={standing.kind !== "asking"} onClick={hint}>
            {t("learn-hint")}
          </Button>
          <Button
            look="tool"
            icon="again"
            disabled={game.history.length === 0}
            onClick={() => open(index)}
          >
            {t("learn-again")}
          </Button>
          {standing.kind === "refuted" ? (
            <Button look="primary" onClick={() => open(index)}>
              {t("learn-retry")}
            </Button>
          ) : (
            <Button look={isDone ? "primary" : "plain"} onClick={onward().go}>
              {onward().label}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

/** Long enough to watch `move` arrive before anything else moves. */
function pauseAfter(move: Move | undefined): number {
  return 450 + 200 * (move?.path.length ?? 1);
}

function marks(exercise: Exercise): Shape[] {
  const { step, game, rings, standing } = exercise;
  const barred = game.history.length === 0 ? (step.barred ?? []) : [];
  const guide = step.isGuided && standing.kind === "asking" && exercise.hint;
  return [
    ...barred.map(([from, to]) => ({ from, to, color: "red", width: 0.6 })),
    ...rings.map((from) => ({ from, color: "blue" })),
    ...(guide ? [arrowFor(guide)] : []),
  ];
}

function comment({ step, movesMade, isOnPitfall }: Exercise, standing: Standing): string {
  if (standing.kind === "refuted") return translate(standing.message);
  if (isOnPitfall || standing.kind === "astray") return t("learn-watch");
  if (movesMade === 0) return step.barred ? t("learn-barred") : "";
  if (standing.kind !== "done") return step.tour ? "" : t("learn-go-on");
  const conclusion = translate(`${step.message}.done`);
  const fewest = step.tour?.fewest ?? movesMade;
  return movesMade > fewest
    ? t("learn-could-be-fewer", { made: movesMade, fewest, conclusion })
    : conclusion;
}
