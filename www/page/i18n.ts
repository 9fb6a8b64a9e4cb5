import type { Lang } from "hansu";
import { libraryLanguage } from "./i18n/texts.ts";

type Entry = string | ((...values: never[]) => string);
type Widened<T> = T extends string ? string : T;

export function lang(): Lang {
  return libraryLanguage();
}

/**
 * Makes a table of texts from `[English, Korean]` pairs. Each read gives the present language, so
 * read while rendering. Every folder keeps its own table, which loads with its screen.
 */
export function strings<T extends Record<string, readonly [Entry, Entry]>>(
  pairs: T,
): { readonly [K in keyof T]: Widened<T[K][0]> } {
  const table = {};
  for (const [key, [en, ko]] of Object.entries(pairs)) {
    Object.defineProperty(table, key, { enumerable: true, get: () => (lang() === "ko" ? ko : en) });
  }
  return table as { [K in keyof T]: Widened<T[K][0]> };
}
