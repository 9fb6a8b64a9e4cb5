import { loadPuzzles, type Puzzle } from "../../../lib/index.ts";
import { findVariant } from "../../names.ts";
import type { ScreenProps } from "../../router.ts";
import { BrokenLink } from "../../ui/broken-link.tsx";
import { useLoaded } from "../../ui/lazy.tsx";
import { Problem } from "../../ui/problem.tsx";
import { messageOf } from "../../ui/toast.tsx";
import { trainingIn } from "../progress.ts";
import { t } from "./strings.ts";
import { Trainer } from "./trainer.tsx";
import { nextPuzzle } from "./training.ts";

/** `#puzzles/<variant>`, with a puzzle's id or else the next one for this player. */
export function PuzzleScreen({ route: { args } }: ScreenProps) {
  const variant = findVariant(args[0]);
  if (!variant || variant.id === "chinese-checkers") return <BrokenLink />;
  return <Collection variant={variant.id} id={args[1]} />;
}

function Collection({ variant, id }: { variant: Puzzle["variant"]; id?: string }) {
  const { value: puzzles, error } = useLoaded(() => loadPuzzles(variant));
  if (error) return <Problem title={t.loadFailed} message={messageOf(error)} canRetry />;
  if (!puzzles) return null;
  const first = id
    ? puzzles.find((puzzle) => puzzle.id === id)
    : nextPuzzle(puzzles, trainingIn(variant));
  return first ? <Trainer puzzles={puzzles} first={first} /> : <BrokenLink />;
}
