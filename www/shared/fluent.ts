/** How every part of Hansu sets Fluent up, so that all catalogues are written the same way. */

import { FluentBundle, FluentNumber, type FluentValue } from "@fluent/bundle";
import { withParticle } from "./korean.ts";

/** An empty bundle for a language. It adds no Unicode isolation marks round arguments. */
export function newBundle(tag: string): FluentBundle {
  return new FluentBundle(tag, { useIsolating: false, functions: { PARTICLE: particle } });
}

/** Numbers get no separators: line 1204 of a file is not line 1,204. */
export function fluentArgument(value: string | number): FluentValue {
  return typeof value === "number" ? new FluentNumber(value, { useGrouping: false }) : value;
}

/** `PARTICLE($word, "을", "를")` in a catalogue: the word, followed by the form that suits it. */
function particle(given: FluentValue[]): string {
  const [word = "", afterConsonant = "", afterVowel = ""] = given.map((value) =>
    String(value.valueOf()),
  );
  return withParticle(word, afterConsonant, afterVowel);
}
