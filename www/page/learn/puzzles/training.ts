/** Which puzzle comes next, and how a result moves the player's level. */
import type { Puzzle } from "hansu";
import type { Training } from "../progress.ts";

const [EASIEST, HARDEST] = [1, 10];
/** The level settles where the player solves two puzzles in three. */
const [RISE, FALL] = [0.25, 0.5];
/** A missed puzzle comes back once this many later ones have been missed too. */
const REST = 4;

/** A new puzzle near the player's level, or one missed a while ago. It is `last` only if no other is given. */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  training: Training,
  last?: Puzzle,
): Puzzle | undefined {
  const { level, solved, missed } = training;
  const others = puzzles.filter(({ id }) => id !== last?.id);
  const owed = missed.flatMap((id) => others.filter((puzzle) => puzzle.id === id));
  const fresh = others.filter(({ id }) => !solved.includes(id) && !missed.includes(id));
  // Never straight after a miss, so that a bad run does not go round in a circle.
  const isDue = owed.length > REST && last !== undefined && solved.includes(last.id);
  if (owed[0] && (isDue || fresh.length === 0)) return owed[0];
  const distance = ({ estimatedDifficulty }: Puzzle) => Math.abs(estimatedDifficulty - level);
  const [nearest] = fresh.sort((a, b) => distance(a) - distance(b));
  // When all are solved, they come round again in order.
  return nearest ?? puzzles[(puzzles.findIndex(({ id }) => id === last?.id) + 1) % puzzles.length];
}

/** Only the first sight of a puzzle moves the level, and a solved puzzle stays solved. */
export function afterPuzzle(training: Training, { id }: Puzzle, isClean: boolean): Training {
  const { level, solved, missed } = training;
  if (solved.includes(id)) return training;
  const change = missed.includes(id) ? 0 : isClean ? RISE : -FALL;
  const others = missed.filter((other) => other !== id);
  return {
    level: Math.min(HARDEST, Math.max(EASIEST, level + change)),
    solved: isClean ? [...solved, id] : solved,
    missed: isClean ? others : [...others, id],
  };
}
