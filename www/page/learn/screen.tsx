import type { Variant, VariantId } from "hansu";
import { useMemo } from "preact/hooks";
import { GameCards } from "../home/cards.tsx";
import { texts } from "../i18n/texts.ts";
import { findVariant, variantName } from "../names.ts";
import { href, navigate, type ScreenProps } from "../router.ts";
import { Thumbnail } from "../ui/board.tsx";
import { BrokenLink } from "../ui/broken-link.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Title } from "../ui/title.tsx";
import { Exercise } from "./exercise.ts";
import type { Lesson } from "./lesson.ts";
import { LessonStage } from "./lesson-stage.tsx";
import { lessonsDone, placeInLesson, trainingIn } from "./progress.ts";
import { say } from "./strings.ts";
import { lessonsOf } from "./syllabus.ts";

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
  if (!lessonId) return <Course variant={variant} />;
  const lesson = lessonsOf(variant.id).find(({ id }) => id === lessonId);
  if (!lesson) return <BrokenLink />;
  const asked = lesson.steps[Number(step) - 1] && Number(step) - 1;
  return <LessonStage variant={variant.id} lesson={lesson} asked={asked} />;
}

function Course({ variant: { id, sides } }: { variant: Variant }) {
  const lessons = lessonsOf(id);
  const strategy = lessons.filter(({ isStrategy }) => isStrategy);
  const { solved } = trainingIn(id);
  return (
    <div class="sheet">
      <header class="sheet-head">
        <Title text={variantName(id)} />
        <Button onClick={() => navigate(href("rules", id))}>{t("common-rules")}</Button>
      </header>
      {sides.length === 2 && (
        <a class="resume trainer" href={href("puzzles", id)}>
          <Icon name="hint" />
          <span>
            <strong>{t("learn-puzzles")}</strong>
            <small>
              {solved.length > 0
                ? t("learn-solved-count", { count: solved.length })
                : t("learn-puzzles-blurb")}
            </small>
          </span>
          <Icon name="next" />
        </a>
      )}
      <section class="stack">
        <h2>{t("learn-lessons")}</h2>
        {id.startsWith("eopgi") && (
          <p>
            <a href="#learn/janggi">{t("learn-basics-first", { game: variantName("janggi") })}</a>
          </p>
        )}
        <Cards variant={id} lessons={lessons.filter(({ isStrategy }) => !isStrategy)} />
      </section>
      {strategy.length > 0 && (
        <section class="stack">
          <h2>{t("learn-strategy")}</h2>
          {id !== "english" && <p class="muted">{t("learn-on-english-board")}</p>}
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
      {lessons.map(({ id, title, summary, steps }, index) => (
        <li key={id} class="card">
          {games[index] && <Thumbnail game={games[index]} />}
          <div>
            <h3>
              <a href={href("learn", variant, id)}>{say(title)}</a>
            </h3>
            <p class="muted">{say(summary)}</p>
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
