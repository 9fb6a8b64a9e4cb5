/** Words messages in a language, from the Fluent catalogues in locales/ and those of the host. */

import { type FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import library from "../generated/catalogues/library.json";
import terms from "../generated/catalogues/terms.json";
import type { Argument, Message } from "../generated/types.ts";
import { fluentArgument, newBundle } from "../shared/fluent.ts";
import type { Lang, Square } from "./types.ts";

export type { Message };

/** One file of locales/ in each language, as in www/generated/catalogues. */
type Catalogue = Readonly<Record<string, string>>;

const builtIn: Catalogue[] = [terms, library];
const added = new Map<string, FluentResource[]>();
const bundles = new Map<string, FluentBundle>();
const known = new Set(Object.keys(library));
const languageListeners = new Set<() => void>();

/** The message by which a language chooses between a square's two names, `d1` and `04`. */
const SQUARE_MESSAGE = "janggi-point";
/** Set only while `withSquareNames` runs. */
let chosenSquareName: ((square: Square) => string) | undefined;

export function message(id: string, args: Message["args"] = {}): Message {
  return { id, args };
}

/** A message in a language. What that lacks comes from the same without its region, or English. */
export function format(lang: Lang, { id, args }: Message): string {
  if (id === SQUARE_MESSAGE && chosenSquareName) return chosenSquareName(String(args.name));
  const values = Object.fromEntries(
    Object.entries(args).map(([name, argument]) => [name, fluentValue(lang, argument)]),
  );
  for (const tag of [...withParents(lang), "en"]) {
    const bundle = bundleOf(tag);
    const pattern = bundle.getMessage(id)?.value;
    if (pattern == null) continue;
    const errors: Error[] = [];
    const text = bundle.formatPattern(pattern, values, errors);
    if (errors.length === 0) return text;
  }
  return id;
}

/** A square that has two names, by the one that readers of a language use. */
export function formatSquare(lang: Lang, name: Square, otherName: string): string {
  return format(lang, { id: SQUARE_MESSAGE, args: { name, digits: otherName } });
}

/**
 * Runs `action`, which must be synchronous. In the messages that it words, `nameOf` names the
 * squares that have two names, whatever the language would choose.
 */
export function withSquareNames<T>(nameOf: (square: Square) => string, action: () => T): T {
  const outer = chosenSquareName;
  chosenSquareName = nameOf;
  try {
    return action();
  } finally {
    chosenSquareName = outer;
  }
}

/** The nearest language that there is to a tag: `ko` for `ko-KR`. */
export function findLanguage(tag: unknown): Lang | undefined {
  if (typeof tag !== "string") return undefined;
  if (known.has(tag)) return tag as Lang;
  return withParents(canonicalTag(tag) ?? "").find((parent) => known.has(parent)) as Lang;
}

/** Every language that there is, the host's included. */
export function languages(): Lang[] {
  return [...known] as Lang[];
}

/** `pt-BR` for `PT-br`. Nothing if the text is no language tag. */
export function canonicalTag(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).baseName;
  } catch {
    return undefined;
  }
}

/** Brings in a catalogue that loads with its part of Hansu, such as the coach's. */
export function useCatalogue(catalogue: Catalogue): void {
  if (builtIn.includes(catalogue)) return;
  builtIn.push(catalogue);
  bundles.clear();
}

/** A host's messages come before Hansu's own, whichever loads first. */
export function addResource(tag: string, resource: FluentResource): void {
  added.set(tag, [...(added.get(tag) ?? []), resource]);
  known.add(tag);
  bundles.delete(tag);
  for (const listener of languageListeners) listener();
}

/** Calls `listener` after each `addLanguage`, until the function returned is called. */
export function watchLanguages(listener: () => void): () => void {
  languageListeners.add(listener);
  return () => languageListeners.delete(listener);
}

/** `zh-Hant-TW`, `zh-Hant` and `zh`. */
function withParents(tag: string): string[] {
  const parts = tag.split("-");
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"));
}

function fluentValue(lang: Lang, argument: Argument): FluentValue {
  return typeof argument === "object" ? format(lang, argument) : fluentArgument(argument);
}

function bundleOf(tag: string): FluentBundle {
  let bundle = bundles.get(tag);
  if (!bundle) {
    bundle = newBundle(tag);
    const own = builtIn.map((catalogue) => new FluentResource(catalogue[tag] ?? ""));
    for (const resource of [...own, ...(added.get(tag) ?? [])]) {
      bundle.addResource(resource, { allowOverrides: true });
    }
    bundles.set(tag, bundle);
  }
  return bundle;
}
