import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { HansuBoard } from "../../../board/index.ts";
import type { PuzzleDetail } from "../../../board/types.ts";
import { Game, type Puzzle, type Theme, writeLink } from "../../../lib/index.ts";
import { lang } from "../../i18n.ts";
import { sideName, variantName, words } from "../../names.ts";
import { moveText } from "../../notation.ts";
import { href, navigate, replaceAddress } from "../../router.ts";
import { playSound } from "../../sounds.ts";
import { Board } from "../../ui/board.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Title } from "../../ui/title.tsx";
import { Feedback } from "../feedback.tsx";
import { soundMove } from "../pace.ts";
import { saveTraining, trainingIn } from "../progress.ts";
import { Themes, themeNames } from "../themes.tsx";
import { showPuzzleShare } from "./share.tsx";
import { t } from "./strings.ts";
import { afterPuzzle, nextPuzzle } from "./training.ts";

interface Attempt {
  readonly puzzle: Puzzle;
  readonly state?: PuzzleDetail["state"];
  readonly refusal?: string;
  /** Whether it was solved without help, once that is settled. Starting again does not change it. */
  readonly isClean?: boolean;
}

export function Trainer({ puzzles, first }: { puzzles: readonly Puzzle[]; first: Puzzle }) {
  const [attempt, setAttempt] = useState<Attempt>({ puzzle: first });
  const [theme, setTheme] = useState<Theme | "">("");
  const [skipped] = useState(new Set<Puzzle>());
  const { puzzle, state, refusal, isClean } = attempt;
  const { variant } = puzzle;
  const board = useRef<HansuBoard>(null);
  const { record, side, ending } = useMemo(() => setUp(puzzle), [puzzle]);
  const isOver = state === "solved" || state === "revealed";
  const { solved } = trainingIn(variant);
  const solvedCount = puzzles.filter(({ id }) => solved.includes(id)).length;

  useLayoutEffect(() => replaceAddress(href("puzzles", variant, puzzle.id)), [puzzle]);
  useLayoutEffect(() => {
    const game = board.current?.game;
    if (game && game.lang !== lang()) game.lang = lang();
  });

  /** The first mistake, hint or success settles the result. */
  const report = (state: Attempt["state"], result?: boolean) => {
    if (isClean === undefined && result !== undefined) {
      saveTraining(variant, afterPuzzle(trainingIn(variant), puzzle, result));
    }
    setAttempt({ puzzle, state, isClean: isClean ?? result });
  };
  const serve = (theme: Theme | "") => {
    if (isClean === undefined) skipped.add(puzzle);
    const ofTheme = puzzles.filter(({ themes }) => !theme || themes.includes(theme));
    if (ofTheme.every((other) => skipped.has(other))) skipped.clear();
    const offered = ofTheme.filter((other) => !skipped.has(other));
    const next = nextPuzzle(offered, trainingIn(variant), puzzle) ?? puzzle;
    if (next === puzzle) board.current?.restart();
    setTheme(theme);
    setAttempt({ puzzle: next });
  };
  const hint = () => {
    board.current?.hint();
    report(undefined, false);
  };
  const restart = () => {
    board.current?.restart();
    report(undefined);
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
    <div class="stage teaching">
      <header class="bar">
        <Title text={`${t.title} · ${variantName(variant)}`} />
        <IconButton icon="share" label={t.share} onClick={() => showPuzzleShare(puzzle)} />
        <IconButton icon="close" label={t.back} onClick={() => navigate(href("learn", variant))} />
      </header>
      <Board
        element={board}
        record={record}
        mode="puzzle"
        orientation={side}
        on={{
          move: ({ move }) => soundMove(move),
          puzzle({ state }) {
            if (state === "wrong" || state === "solved")
              playSound(state === "wrong" ? "refuse" : "win");
            report(state, state === "correct" ? undefined : state === "solved");
          },
          refusal: ({ message }) => setAttempt({ ...attempt, refusal: message }),
        }}
      />
      <div class="panel">
        <div class="teaching-text">
          <div aria-live="polite">
            <p class="task">
              {ending.outcome?.reason === "checkmate"
                ? t.mateIn(sideName(side), moves)
                : t.findWin(sideName(side))}
            </p>
            <p class="step-count">{t.difficulty(puzzle.estimatedDifficulty)}</p>
          </div>
          <Feedback tone={tone}>
            {refusal ?? (state && t[state === "solved" && !isClean ? "helped" : state])}
            {isOver && <p class="muted">{ending.history.map(moveText).join("\u2002")}</p>}
          </Feedback>
          {isOver && <Themes variant={variant} themes={puzzle.themes} />}
          <div class="training">
            <p class="step-count">
              {t.progress(solvedCount, puzzles.length)}
              <progress aria-hidden="true" max={puzzles.length} value={solvedCount} />
            </p>
            <Select<Theme | "">
              label={t.theme}
              value={theme}
              options={[
                { value: "", label: t.anyTheme },
                ...themes.map((value) => ({ value, label: themeNames[value] })),
              ]}
              onChange={serve}
            />
          </div>
        </div>
        <div class="teaching-actions">
          <Button look="tool" icon={isOver ? "again" : "hint"} onClick={isOver ? restart : hint}>
            {isOver ? t.again : t.hint}
          </Button>
          <Button
            look="tool"
            icon={isOver ? "analysis" : "flag"}
            onClick={() =>
              isOver ? navigate(href("link", writeLink(record))) : board.current?.reveal()
            }
          >
            {isOver ? words.analyse : t.solution}
          </Button>
          <Button look={isOver ? "primary" : "plain"} onClick={() => serve(theme)}>
            {isOver ? t.next : t.skip}
          </Button>
        </div>
      </div>
    </div>
  );
}

function setUp({ variant, fen, rules, solution }: Puzzle) {
  const game = new Game(variant, { fen, rules, lang: lang() });
  const side = game.turn;
  for (const move of solution) game.play(move);
  return { record: game.toRecord(), side, ending: game };
}
