import { loadPuzzles, type Puzzle, type VariantId } from "hansu";
import { hasPuzzles } from "../../families.ts";
import { texts } from "../../i18n/texts.ts";
import { findVariant } from "../../names.ts";
import type { ScreenProps } from "../../router.ts";
import { BrokenLink } from "../../ui/broken-link.tsx";
import { messageOf } from "../../ui/errors.ts";
import { Problem } from "../../ui/problem.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { trainingIn } from "../progress.ts";
import { type Attempt, attemptsIn, isOver } from "./attempts.ts";
import { Trainer } from "./trainer.tsx";
import { nextPuzzle } from "./training.ts";

const t = texts("puzzles");

/** `#puzzles/<variant>`, with a puzzle's id or else the one that was left unfinished, or the next. */
export function PuzzleScreen({ route: { args, view } }: ScreenProps) {
  const variant = findVariant(args[0]);
  if (!variant || !hasPuzzles(variant)) return <BrokenLink />;
  return <Collection variant={variant.id} id={args[1]} theme={view.get("theme")} />;
}

interface Props {
  variant: Puzzle["variant"];
  id: string | undefined;
  theme: string | null;
}

function Collection({ variant, id, theme }: Props) {
  const { value, error } = useLoaded(async () => {
    const puzzles = await loadPuzzles(variant);
    return { puzzles, first: firstAttempt(puzzles, variant, id) };
  });
  if (error)
    return <Problem title={t("puzzles-load-failed")} message={messageOf(error)} canRetry />;
  if (!value) return null;
  const { puzzles, first } = value;
  const known = puzzles.flatMap(({ themes }) => themes).find((other) => other === theme);
  return first ? (
    <Trainer puzzles={puzzles} first={first} firstTheme={known ?? ""} />
  ) : (
    <BrokenLink />
  );
}

function firstAttempt(puzzles: Puzzle[], variant: VariantId, id?: string): Attempt | undefined {
  const exists = (id: string) => puzzles.some((puzzle) => puzzle.id === id);
  const attempts = attemptsIn(variant).filter(({ id }) => exists(id));
  if (id)
    return (
      attempts.find((attempt) => attempt.id === id) ?? (exists(id) ? { id, moves: [] } : undefined)
    );
  const [last] = attempts;
  if (last && !isOver(last)) return last;
  const next = nextPuzzle(
    puzzles,
    trainingIn(variant),
    puzzles.find(({ id }) => id === last?.id),
  );
  return next && { id: next.id, moves: [] };
}
