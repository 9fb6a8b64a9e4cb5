import type { Variant, VariantId } from "hansu";
import { useMemo } from "preact/hooks";
import type { Course, Lesson } from "../../games/lesson.ts";
import { cardOf, hasPuzzles, loadCourse } from "../families.ts";
import { GameCards } from "../home/cards.tsx";
import { texts, translate } from "../i18n/texts.ts";
import { findVariant, variantName } from "../names.ts";
import { href, navigate, type ScreenProps } from "../router.ts";
import { Thumbnail } from "../ui/board.tsx";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { NotLoaded } from "../ui/lazy-screen.tsx";
import { Title } from "../ui/title.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { Exercise } from "./exercise.ts";
import { LessonView } from "./lesson-view.tsx";
import { MistakesCard } from "./mistakes/card.tsx";
import { lessonsDone, placeInLesson, trainingIn } from "./progress.ts";
import { TrainerCard } from "./trainer-card.tsx";

const t = texts("common", "learn");

/** `#learn`, `#learn/<variant>`, and `#learn/<variant>/<lesson>` with an optional step. */
export function LearnScreen({ route: { args } }: ScreenProps) {
  const [id, lessonId, step] = args;
  const variant = findVariant(id);
  if (!id) {
    return (
      <div class="sheet">
        <header>
          <Title text={t("learn-learn")} />
          <p class="muted">{t("learn-tagline")}</p>
        </header>
        <GameCards screen="learn" />
      </div>
    );
  }
  if (!variant) return <BrokenLink />;
  return <VariantLessons variant={variant} lessonId={lessonId} step={Number(step) - 1} />;
}

function VariantLessons(props: { variant: Variant; lessonId: string | undefined; step: number }) {
  const { variant, lessonId, step } = props;
  const { value: course, error } = useLoaded(() => loadCourse(variant.id));
  if (error) return <NotLoaded error={error} />;
  if (!course) return null;
  if (!lessonId) return <LessonList variant={variant} course={course} />;
  const index = course.lessons.findIndex(({ id }) => id === lessonId);
  const lesson = course.lessons[index];
  if (!lesson) return <BrokenLink />;
  return (
    <LessonView
      variant={variant.id}
      lesson={lesson}
      following={course.lessons[index + 1]}
      asked={lesson.steps[step] && step}
    />
  );
}

function LessonList({ variant, course }: { variant: Variant; course: Course }) {
  const { id } = variant;
  const { lessons, playedAsNote } = course;
  const { buildsOn } = cardOf(id);
  const strategy = lessons.filter(({ isStrategy }) => isStrategy);
  const isPlayedAsAnother = strategy.some(({ playedAs = id }) => playedAs !== id);
  const { solved } = trainingIn(id);
  return (
    <div class="sheet">
      <header class="sheet-head">
        <Title text={variantName(id)} />
        <Button onClick={() => navigate(href("rules", id))}>{t("common-rules")}</Button>
      </header>
      {hasPuzzles(variant) && (
        <TrainerCard
          href={href("puzzles", id)}
          icon="hint"
          title={t("learn-puzzles")}
          detail={
            solved.length > 0
              ? t("learn-solved-count", { count: solved.length })
              : t("learn-puzzles-blurb")
          }
        />
      )}
      <MistakesCard variant={id} />
      <section class="stack">
        <h2>{t("learn-lessons")}</h2>
        {buildsOn && (
          <p>
            <a href={href("learn", buildsOn)}>
              {t("learn-basics-first", { game: variantName(buildsOn) })}
            </a>
          </p>
        )}
        <Cards variant={id} lessons={lessons.filter(({ isStrategy }) => !isStrategy)} />
      </section>
      {strategy.length > 0 && (
        <section class="stack">
          <h2>{t("learn-strategy")}</h2>
          {isPlayedAsAnother && playedAsNote && <p class="muted">{translate(playedAsNote)}</p>}
          <Cards variant={id} lessons={strategy} />
        </section>
      )}
    </div>
  );
}

function Cards({ variant, lessons }: { variant: VariantId; lessons: readonly Lesson[] }) {
  const done = lessonsDone();
  const games = useMemo(() => lessons.map((lesson) => new Exercise(lesson, 0, variant).game), []);
  return (
    <ul class="cards lessons">
      {lessons.map(({ id, message, steps }, index) => (
        <li key={id} class="card">
          {games[index] && <Thumbnail game={games[index]} />}
          <div>
            <h3>
              <a href={href("learn", variant, id)}>{translate(message)}</a>
            </h3>
            <p class="muted">{translate(`${message}.summary`)}</p>
            {done.includes(id) ? (
              <p class="completed">
                <Icon name="check" /> {t("learn-completed")}
              </p>
            ) : (
              <p class="muted">{stepsText(id, steps.length)}</p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

function stepsText(id: string, count: number): string {
  const { done } = placeInLesson(id);
  return done.length > 0
    ? t("learn-steps-done", { done: done.length, count })
    : t("learn-steps", { count });
}
