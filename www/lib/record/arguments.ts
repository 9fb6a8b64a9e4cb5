/** Checks what callers pass to the functions for records. */

import { failure, wrongArgument } from "../error.ts";
import { GameRecord } from "../game.ts";
import { checkedLangOf } from "../languages.ts";
import { message } from "../messages.ts";
import { isPlainObject, textArgument } from "../plain-data.ts";
import type { Lang } from "../types.ts";

/** The most bytes, or characters, in a file or a link. */
const MAX_SIZE = 64 * 1024 * 1024;

export function checkChoice(
  name: string,
  value: unknown,
  choices: readonly string[],
  lang: Lang,
): void {
  if (choices.includes(value as string)) return;
  const given = textArgument(value).slice(0, 40);
  const cause = message("argument-not-one-of", { name, choices: choices.join(", "), given });
  throw failure("bad-option", lang, cause);
}

/**
 * Refuses options other than `lang` and those in `known`, which lists each one's values, or has
 * `null` where the caller checks them. Returns the language.
 */
export function checkOptions(
  options: unknown,
  known: Record<string, readonly string[] | null>,
): Lang {
  const lang = checkedLangOf(options);
  if (!isPlainObject(options))
    throw wrongArgument("options", message("expected-plain-object"), lang);
  const all: typeof known = { ...known, lang: null };
  for (const [name, value] of Object.entries(options)) {
    checkChoice("option", name, Object.keys(all), lang);
    const choices = all[name];
    if (value !== undefined && choices) checkChoice(name, value, choices, lang);
  }
  return lang;
}

export function checkRecord(record: unknown, lang: Lang): void {
  if (!(record instanceof GameRecord)) {
    throw wrongArgument("record", message("expected-record"), lang);
  }
}

export function checkSize(size: number, lang: Lang): void {
  if (size <= MAX_SIZE) return;
  throw failure("too-large", lang, message("record-too-large"));
}
