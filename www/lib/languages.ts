/** The languages that callers ask for, and those that they add. */

import { FluentResource } from "@fluent/bundle";
import { failure, wrongArgument } from "./error.ts";
import { addResource, canonicalTag, findLanguage, languages, message } from "./messages.ts";
import { isPlainObject, shown } from "./plain-data.ts";
import type { Lang } from "./types.ts";

/** The id of each message or term that a catalogue begins. */
const ENTRY = /^-?[a-z][\w-]*(?= *=)/gim;

/**
 * Adds a host's own texts, for the library and the element. `catalogue` is Fluent text with the
 * ids of `locales/en`, and English fills its gaps. Given a language that is there already, it
 * replaces those messages.
 */
export function addLanguage(tag: string, catalogue: string): void {
  const canonical = typeof tag === "string" && canonicalTag(tag);
  if (!canonical) throw wrongArgument("tag", message("expected-language-tag"), "en");
  const text = typeof catalogue === "string" ? catalogue.replace(/^\ufeff/, "") : "";
  const ids = text.match(ENTRY);
  if (!ids) throw wrongArgument("catalogue", message("expected-catalogue"), "en");
  const resource = new FluentResource(text);
  // Fluent's parser skips what it cannot read, and does not say so.
  const read = new Set(resource.body.map(({ id }) => id));
  const id = ids.find((id) => !read.has(id));
  if (id) throw failure("bad-option", "en", message("catalogue-unreadable", { id }));
  addResource(canonical, resource);
}

/** @internal The language that options ask for, or English, whether or not they are valid. */
export function langOf(options: unknown): Lang {
  return (isPlainObject(options) && findLanguage(options.lang)) || "en";
}

/** @internal The language for a tag. If there is none, it throws `bad-option`, in `current`. */
export function requireLanguage(tag: unknown, current: Lang): Lang {
  const lang = findLanguage(tag);
  if (lang) return lang;
  const expected = message("expected-one-of", { choices: languages().join(", ") });
  const cause = message("option-wrong", { name: "lang", expected, given: shown(tag) });
  throw failure("bad-option", current, cause);
}

/** @internal `langOf`, where a `lang` that is given must be one that there is. */
export function checkedLangOf(options: unknown): Lang {
  const tag = isPlainObject(options) ? options.lang : undefined;
  return tag === undefined ? "en" : requireLanguage(tag, "en");
}
