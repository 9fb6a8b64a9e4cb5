import type { RuleOptions, VariantId } from "hansu";
import type { PlainMessageId } from "../page/i18n/catalogues.ts";

/** A position to try. The marks on it are the library's own legal moves. */
export interface Example {
  readonly fen?: string;
  readonly rules?: RuleOptions;
  /** Marks this move, or all the moves from this square. */
  readonly show?: { readonly move: string } | { readonly from: string };
}

export interface Section {
  readonly title: PlainMessageId;
  readonly paragraphs: readonly PlainMessageId[];
  readonly example?: Example;
}

export type RulesPages = Partial<Record<VariantId, readonly Section[]>>;
