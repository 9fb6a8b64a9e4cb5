import type { OutcomeReason, RefusalReason, RuleOptions, Side, Square, VariantId } from "hansu";
import type { Text } from "../rules/section.ts";

export interface Lesson {
  /** Stored with the player's progress, so it never changes. */
  readonly id: string;
  /** The games that list it. */
  readonly variants: readonly VariantId[];
  /** Lessons in strategy are listed apart, and played as English draughts unless a step says otherwise. */
  readonly isStrategy?: true;
  /** Any wrong move gets the engine's answer, where other lessons just take it back. */
  readonly playsOutStrayMoves?: true;
  readonly title: Text;
  readonly summary: Text;
  readonly steps: readonly Step[];
}

/** One position: an idea, something to do with it, and what that showed. */
export interface Step {
  readonly text: Text;
  readonly task: Text;
  readonly done: Text;
  readonly variant?: VariantId;
  readonly fen?: string;
  readonly rules?: RuleOptions;
  /** The learner's side, if it is not the one to move. */
  readonly side?: Side;
  /** The ways to do the task, replies included. With neither these nor a tour, any move does it. */
  readonly lines?: readonly string[];
  /** One piece must capture on every ringed square while the other side passes. */
  readonly tour?: { readonly from: Square; readonly fewest: number };
  /** Tempting moves, each with the play that refutes it. */
  readonly pitfalls?: readonly { readonly line: string; readonly text: Text }[];
  readonly rings?: readonly Square[];
  /** Illegal moves to draw in red, each with the rule that it breaks. */
  readonly barred?: readonly (readonly [from: Square, to: Square, RefusalReason])[];
  /** The next move is always drawn. */
  readonly isGuided?: true;
  /** What the texts claim, for the tests: a forced win, the best moves, a check, or that ending. */
  readonly claim?: "wins" | "best" | "check" | OutcomeReason;
}
