import type { OutcomeReason, RefusalReason, RuleOptions, Side, Square, VariantId } from "hansu";
import type { MessageWith, PlainMessageId } from "../page/i18n/catalogues.ts";

/** All that a family teaches. */
export interface Course {
  /** In the order in which they are best taken. */
  readonly lessons: readonly Lesson[];
  /** Shown over the lessons in strategy, in a game other than the one they are played as. */
  readonly playedAsNote?: PlainMessageId;
}

export interface Lesson {
  /** Stored with the player's progress, so it never changes. */
  readonly id: string;
  /** The games that list it. */
  readonly variants: readonly VariantId[];
  /** Lessons in strategy are listed apart. */
  readonly isStrategy?: true;
  /** The rules that its steps follow, unless one names its own. By default, those of the game that lists it. */
  readonly playedAs?: VariantId;
  /** Any wrong move gets the engine's answer, where other lessons just take it back. */
  readonly playsOutStrayMoves?: true;
  /** The title, with its `.summary`. */
  readonly message: MessageWith<"summary">;
  readonly steps: readonly Step[];
}

/** One position: an idea, something to do with it, and what that showed. */
export interface Step {
  /** The idea, with its `.task` and what is said when that is `.done`. */
  readonly message: MessageWith<"task"> & MessageWith<"done">;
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
  readonly pitfalls?: readonly { readonly line: string; readonly message: PlainMessageId }[];
  readonly rings?: readonly Square[];
  /** Illegal moves to draw in red, each with the rule that it breaks. */
  readonly barred?: readonly (readonly [from: Square, to: Square, RefusalReason])[];
  /** The next move is always drawn. */
  readonly isGuided?: true;
  /** What the texts claim, for the tests: a forced win, the best moves, a check, or that ending. */
  readonly claim?: "wins" | "best" | "check" | OutcomeReason;
}
