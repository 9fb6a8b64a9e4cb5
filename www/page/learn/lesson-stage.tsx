import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Shape } from "../../board/types.ts";
import type { VariantId } from "../../lib/index.ts";
import { lang } from "../i18n.ts";
import { variantName } from "../names.ts";
import { arrowFor, moveText } from "../notation.ts";
import { href, navigate, replaceAddress } from "../router.ts";
import { playSound } from "../sounds.ts";
import { useChanges } from "../store.ts";
import { Board } from "../ui/board.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Title } from "../ui/title.tsx";
import { Exercise, type Standing } from "./exercise.ts";
import { Feedback } from "./feedback.tsx";
import type { Lesson } from "./lesson.ts";
import { pauseAfter, soundMove } from "./pace.ts";
import { finishLesson } from "./progress.ts";
import { say, t } from "./strings.ts";
import { lessonsOf } from "./syllabus.ts";

interface Props {
  variant: VariantId;
  lesson: Lesson;
  first: number;
}

/** What was last said about the position on the board. */
interface Remark {
  readonly text: () => string;
  readonly isWrong?: boolean;
  readonly shapes?: readonly Shape[];
}

export function LessonStage({ variant, lesson, first }: Props) {
  const [{ index, exercise }, setPlace] = useState(() => placeAt(first));
  const [remark, setRemark] = useState<Remark>();
  const { game, step, side, standing } = exercise;
  const changes = useChanges(game);
  const isLast = index === lesson.steps.length - 1;
  const isDone = standing.kind === "done";
  const shapes = useMemo(
    () => [...marks(exercise), ...(remark?.shapes ?? [])],
    [exercise, changes, remark],
  );

  function placeAt(index: number) {
    return { index, exercise: new Exercise(lesson, index, variant) };
  }

  function open(index: number) {
    setPlace(placeAt(index));
    setRemark(undefined);
    replaceAddress(href("learn", variant, lesson.id, String(index + 1)));
  }

  useLayoutEffect(() => {
    if (game.lang !== lang()) game.lang = lang();
  });

  useLayoutEffect(() => {
    if (isDone) playSound("win");
    if (isDone && isLast) finishLesson(lesson.id);
    if (standing.kind === "astray") setRemark({ text: () => t.astray, isWrong: true });
    else if (standing.kind !== "replying") return;
    const act = () =>
      standing.kind === "replying" ? soundMove(game.play(standing.move)) : game.undo();
    const timer = setTimeout(
      act,
      step.tour && standing.kind === "replying" ? 300 : pauseAfter(game.history.at(-1)),
    );
    return () => clearTimeout(timer);
  }, [exercise, changes]);

  const hint = () => {
    const move = exercise.hint;
    if (move) setRemark({ text: () => t.hintIs(moveText(move)), shapes: [arrowFor(move)] });
    else setRemark({ text: () => t.stuck, isWrong: true });
  };
  const lessons = lessonsOf(variant);
  const following = lessons[lessons.indexOf(lesson) + 1];
  const goOn = () => {
    if (!isLast) return open(index + 1);
    navigate(following ? href("learn", variant, following.id) : href("new", variant));
  };
  const isWrong = standing.kind === "refuted" || remark?.isWrong;

  return (
    <div class="stage teaching">
      <header class="bar">
        <Title text={say(lesson.title)} />
        <IconButton
          icon="close"
          label={t.allLessons}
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
            soundMove(move);
            setRemark(undefined);
          },
          refusal({ message }) {
            playSound("refuse");
            setRemark({ text: () => message, isWrong: true });
          },
        }}
      />
      <div class="panel">
        <div class="teaching-text">
          <div class="teaching-step" aria-live="polite" aria-atomic="true">
            <p class="step-count">
              {variantName(game.variant)} · {t.stepOf(index + 1, lesson.steps.length)}
              <progress
                aria-hidden="true"
                max={lesson.steps.length}
                value={index + Number(isDone)}
              />
            </p>
            <p>{say(step.text)}</p>
            <p class="task">{say(step.task)}</p>
          </div>
          <Feedback tone={isDone ? "right" : isWrong ? "wrong" : "plain"}>
            {isDone && <strong>{isLast ? t.lessonDone : t.right} </strong>}
            {remark && !isDone ? remark.text() : comment(exercise, standing)}
          </Feedback>
        </div>
        <div class="teaching-actions">
          <Button
            look="tool"
            icon="previous"
            disabled={index === 0}
            onClick={() => open(index - 1)}
          >
            {t.previous}
          </Button>
          <Button look="tool" icon="hint" disabled={standing.kind !== "asking"} onClick={hint}>
            {t.hint}
          </Button>
          <Button
            look="tool"
            icon="again"
            disabled={game.history.length === 0}
            onClick={() => open(index)}
          >
            {t.again}
          </Button>
          {standing.kind === "refuted" ? (
            <Button look="primary" onClick={() => open(index)}>
              {t.retry}
            </Button>
          ) : (
            <Button look={isDone ? "primary" : "plain"} onClick={goOn}>
              {!isDone ? t.skip : !isLast ? t.next : following ? t.nextLesson : t.play}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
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
  if (standing.kind === "refuted") return say(standing.text);
  if (isOnPitfall) return t.watch;
  if (movesMade === 0) return step.barred ? t.barred : "";
  if (standing.kind !== "done") return step.tour ? "" : t.goOn;
  const fewest = step.tour?.fewest ?? movesMade;
  return movesMade > fewest
    ? `${t.couldBeFewer(movesMade, fewest)} ${say(step.done)}`
    : say(step.done);
}
