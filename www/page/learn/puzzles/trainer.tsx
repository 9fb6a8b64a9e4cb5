import { Game, type Puzzle, type Theme, writeLink } from "hansu";
import type { HansuBoard } from "hansu/board";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sideLabel } from "../../families.ts";
import { libraryLanguage, texts } from "../../i18n/texts.ts";
import { sideName, variantName } from "../../names.ts";
import { moveText } from "../../notation.ts";
import { href, navigate, useAddress, withView } from "../../router.ts";
import { playMoveSound, playSound } from "../../sounds.ts";
import { Board } from "../../ui/board.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Feedback } from "../../ui/feedback.tsx";
import { Select } from "../../ui/fields.tsx";
import { useRefusal } from "../../ui/refusal.ts";
import { Title } from "../../ui/title.tsx";
import { saveTraining, trainingIn } from "../progress.ts";
import { Themes } from "../themes.tsx";
import { type Attempt, isOver as isAttemptOver, saveAttempt } from "./attempts.ts";
import { showPuzzleShare } from "./share.tsx";
import { afterPuzzle, nextPuzzle } from "./training.ts";

const t = texts("common", "puzzles", "themes");

interface Props {
  puzzles: readonly Puzzle[];
  /** At one of `puzzles`. */
  first: Attempt;
  firstTheme: Theme | "";
}

export function Trainer({ puzzles, first, firstTheme }: Props) {
  const [attempt, setAttempt] = useState(first);
  const [theme, setTheme] = useState(firstTheme);
  const [skipped] = useState(new Set<Puzzle>());
  const [refusal, setRefusal] = useRefusal(attempt);
  const { state, isClean } = attempt;
  const puzzle = puzzles.find(({ id }) => id === attempt.id) as Puzzle;
  const { variant } = puzzle;
  const board = useRef<HansuBoard>(null);
  const { record, side, ending } = useMemo(() => setUp(puzzle), [puzzle]);
  const isOver = isAttemptOver(attempt);
  const language = libraryLanguage();
  const { solved } = trainingIn(variant);
  const solvedCount = puzzles.filter(({ id }) => solved.includes(id)).length;

  useAddress(withView(href("puzzles", variant, puzzle.id), { theme: theme || undefined }));
  useLayoutEffect(() => {
    if (board.current) resume(board.current, first, puzzle);
  }, []);
  useLayoutEffect(() => saveAttempt(variant, attempt), [attempt]);
  useLayoutEffect(() => {
    if (board.current) board.current.game.lang = language;
  });

  /** The first mistake, hint or success settles the result. */
  const report = (changes: Partial<Attempt>, result?: boolean) => {
    if (isClean === undefined && result !== undefined) {
      saveTraining(variant, afterPuzzle(trainingIn(variant), puzzle, result));
    }
    setAttempt((attempt) => ({ ...attempt, ...changes, isClean: attempt.isClean ?? result }));
  };
  const serve = (theme: Theme | "") => {
    if (isClean === undefined) skipped.add(puzzle);
    const ofTheme = puzzles.filter(({ themes }) => !theme || themes.includes(theme));
    if (ofTheme.every((other) => skipped.has(other))) skipped.clear();
    const offered = ofTheme.filter((other) => !skipped.has(other));
    const next = nextPuzzle(offered, trainingIn(variant), puzzle) ?? puzzle;
    setTheme(theme);
    if (next === puzzle) restart();
    else setAttempt({ id: next.id, moves: [] });
  };
  const hint = () => {
    board.current?.hint();
    report({ state: undefined, hints: (attempt.hints ?? 0) + 1 }, false);
  };
  const restart = () => {
    board.current?.restart();
    report({ state: undefined, hints: 0, moves: [] });
  };
  const themes = [...new Set(puzzles.flatMap(({ themes }) => themes))];
  const moves = ending.history.filter((move) => move.side === side).length;
  const tone =
    refusal || state === "wrong"
      ? "wrong"
      : state === "solved" || state === "correct"
        ? "right"
        : "plain";

  return (
    <div class="board-screen teaching brief">
      <header class="bar">
        <Title text={`${t("puzzles-title")} · ${variantName(variant)}`} />
        <IconButton
          icon="share"
          label={t("puzzles-share")}
          onClick={() => showPuzzleShare(puzzle)}
        />
        <IconButton
          icon="close"
          label={t("puzzles-back")}
          onClick={() => navigate(href("learn", variant))}
        />
      </header>
      <Board
        element={board}
        record={record}
        mode="puzzle"
        orientation={side}
        on={{
          move({ move, source }) {
            if (source === "api") return;
            playMoveSound(move);
            report({ hints: 0, moves: board.current?.game.history.map(({ id }) => id) ?? [] });
          },
          puzzle({ state }) {
            if (state === "wrong" || state === "solved")
              playSound(state === "wrong" ? "refuse" : "win");
            report({ state }, state === "correct" ? undefined : state === "solved");
          },
          refusal: ({ message }) => setRefusal(message),
        }}
      />
      <div class="panel">
        <div class="teaching-text">
          <p class="task" aria-live="polite">
            {ending.outcome?.reason === "checkmate"
              ? t("puzzles-mate-in", { side: sideName(side), moves })
              : t("puzzles-find-win", { side: sideLabel(variant, side) })}
          </p>
          <Feedback tone={tone}>
            {refusal ?? stateText(attempt)}
            {isOver && <p class="muted">{ending.history.map(moveText).join("\u2002")}</p>}
          </Feedback>
          <div class="teaching-idea">
            <p class="step-count">
              {t("puzzles-difficulty", { level: puzzle.estimatedDifficulty })}
            </p>
            {isOver && <Themes variant={variant} themes={puzzle.themes} />}
            <div class="training">
              <p class="step-count">
                {t("puzzles-progress", { solved: solvedCount, all: puzzles.length })}
                <progress aria-hidden="true" max={puzzles.length} value={solvedCount} />
              </p>
              <Select<Theme | "">
                label={t("puzzles-theme")}
                value={theme}
                options={[
                  { value: "", label: t("puzzles-any-theme") },
                  ...themes.map((value) => ({ value, label: t(`themes-${value}`) })),
                ]}
                onChange={serve}
              />
            </div>
          </div>
        </div>
        <div class="teaching-actions">
          <Button look="tool" icon={isOver ? "again" : "hint"} onClick={isOver ? restart : hint}>
            {isOver ? t("puzzles-again") : t("puzzles-hint")}
          </Button>
          <Button
            look="tool"
            icon={isOver ? "analysis" : "flag"}
            onClick={() =>
              isOver
                ? navigate(withView(href("link", writeLink(record)), { side }))
                : board.current?.reveal()
            }
          >
            {isOver ? t("common-analyse") : t("puzzles-solution")}
          </Button>
          <Button look={isOver ? "primary" : "plain"} onClick={() => serve(theme)}>
            {isOver ? t("puzzles-next") : t("puzzles-skip")}
          </Button>
        </div>
      </div>
    </div>
  );
}

function stateText({ state, isClean }: Attempt): string | undefined {
  if (state === "solved" && !isClean) return t("puzzles-solved-with-help");
  return state && t(`puzzles-state-${state}`);
}

function setUp({ variant, fen, rules, solution }: Puzzle) {
  const game = new Game(variant, { fen, rules, lang: libraryLanguage() });
  const side = game.turn;
  for (const move of solution) game.play(move);
  return { record: game.toRecord(), side, ending: game };
}

/** Puts the board back as an earlier visit left it. */
function resume(
  board: HansuBoard,
  { moves, state, hints = 0 }: Attempt,
  { solution }: Puzzle,
): void {
  for (const move of state === "revealed" ? solution : moves) {
    if (!board.game.validate(move).legal) return;
    board.game.play(move);
  }
  for (let given = 0; given < hints; given++) board.hint();
}
