/** A position in an address: `#editor/janggi/<fen>`, then any rule options as JSON. */

import { Game, HansuError, type RuleOptions, type VariantId } from "hansu";
import * as v from "valibot";
import { OFFERED } from "./families.ts";
import { texts } from "./i18n/texts.ts";
import { findVariant } from "./names.ts";
import { href } from "./router.ts";
import { readLocal } from "./storage/local.ts";

const t = texts("common");

export interface Position {
  readonly variant: VariantId;
  readonly fen?: string;
  readonly rules: RuleOptions;
}

export function positionHref(screen: string, { variant, fen, rules }: Position): string {
  if (!fen) return href(screen, variant);
  const changed = changedRules(variant, rules);
  const extra = Object.keys(changed).length > 0 ? [JSON.stringify(changed)] : [];
  return href(screen, variant, fen, ...extra);
}

/** With no arguments, the start of the game played last. The FEN and the options are not checked. */
export function readPosition([id, fen, rules = "{}"]: readonly string[]): Position {
  const variant = id ? findVariant(id)?.id : lastVariant();
  if (!variant)
    throw new HansuError("bad-option", t("common-no-such-game", { id: String(id).slice(0, 40) }));
  try {
    return { variant, rules: JSON.parse(rules), ...(fen && { fen }) };
  } catch {
    throw new HansuError("bad-option", t("common-bad-rules"));
  }
}

/**
 * The options that differ from those of their preset, and so need saying. An imported game has
 * the draw rules off, which a new game from its position must not inherit.
 */
export function changedRules(variant: VariantId, rules: RuleOptions): RuleOptions {
  const preset = rules.preset === new Game(variant).rules.preset ? undefined : rules.preset;
  const base = preset ? { preset } : {};
  const usual = new Game(variant, { rules: base }).rules as Record<string, unknown>;
  const changed = Object.entries(rules).filter(
    ([key, value]) => value !== usual[key] && key !== "adjudicate",
  );
  return { ...base, ...Object.fromEntries(changed) };
}

export function lastVariant(): VariantId {
  return findVariant(readLocal("variant", v.string()))?.id ?? OFFERED[0];
}
