import type { RuleOptions } from "hansu";

/** English, then Korean. */
export type Text = readonly [string, string];

/** A position to try. The marks on it are the library's own legal moves. */
export interface Example {
  readonly fen?: string;
  readonly rules?: RuleOptions;
  /** Marks this move, or all the moves from this square. */
  readonly show?: { readonly move: string } | { readonly from: string };
}

export interface Section {
  readonly title: Text;
  readonly text: readonly Text[];
  readonly example?: Example;
}
