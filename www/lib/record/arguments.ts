/** Checks what callers pass to the functions for records. */

import { isRecord, langOf, nameOf } from "../boundary.ts";
import { failure, type HansuError } from "../error.ts";
import type { Lang } from "../types.ts";
import { GameRecord } from "./record.ts";

/** The most bytes, or characters, in a file or a link. */
const MAX_SIZE = 64 * 1024 * 1024;

export function checkChoice(
  name: string,
  value: unknown,
  choices: readonly string[],
  lang: Lang,
): void {
  if (choices.includes(value as string)) return;
  const [given, listed] = [nameOf(value).slice(0, 40), choices.join(", ")];
  throw failure(
    "bad-option",
    lang,
    `The ${name} must be one of ${listed}, not "${given}".`,
    `${name} 값이 잘못되었습니다: "${given}". 가능한 값: ${listed}`,
  );
}

/**
 * Refuses options other than `lang` and those in `known`, which lists each one's values, or has
 * `null` where the caller checks them. Returns the language.
 */
export function checkOptions(
  options: unknown,
  known: Record<string, readonly string[] | null>,
): Lang {
  const lang = langOf(options);
  if (!isRecord(options)) throw wrongArgument("options", "a plain object", "일반 객체", lang);
  const all: typeof known = { ...known, lang: ["en", "ko"] };
  for (const [name, value] of Object.entries(options)) {
    checkChoice("option", name, Object.keys(all), lang);
    const choices = all[name];
    if (value !== undefined && choices) checkChoice(name, value, choices, lang);
  }
  return lang;
}

export function checkRecord(record: unknown, lang: Lang): void {
  if (!(record instanceof GameRecord)) {
    throw wrongArgument("record", "a GameRecord, as from game.toRecord()", "GameRecord", lang);
  }
}

export function checkSize(size: number, lang: Lang): void {
  if (size <= MAX_SIZE) return;
  const ko = "기보 파일은 64MB까지만 읽을 수 있습니다.";
  throw failure("too-large", lang, "A record file may have at most 64 MB.", ko);
}

export function wrongArgument(name: string, en: string, ko: string, lang: Lang): HansuError {
  return failure("bad-option", lang, `The ${name} must be ${en}.`, `${name}에 필요한 값: ${ko}`);
}
