/** The command's own sentences, from `cli.ftl`, in the language of the user's locale. */

import { FluentResource } from "@fluent/bundle";
import type { Lang } from "hansu";
import catalogue from "../generated/catalogues/cli.json";
import { fluentArgument, newBundle } from "../shared/fluent.ts";

// Node takes its locale from LC_ALL, LC_MESSAGES or LANG, and on Windows from the system.
const { language } = new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale);

/** Give this to the library, so that its errors are in the same language. */
export const lang = (Object.hasOwn(catalogue, language) ? language : "en") as Lang;

const bundle = newBundle(lang);
for (const tag of ["en", lang] as const) {
  bundle.addResource(new FluentResource(catalogue[tag]), { allowOverrides: true });
}

export function message(id: string, args: Record<string, string | number> = {}): string {
  const values = Object.entries(args).map(([name, value]) => [name, fluentArgument(value)]);
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, Object.fromEntries(values));
}
