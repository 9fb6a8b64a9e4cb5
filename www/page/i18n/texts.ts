/** The page's words, in the reader's language. A component that reads them follows that language. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { type Lang, variants } from "hansu";
import { settings } from "../settings/settings.ts";
import {
  type Catalogue,
  formatMessage,
  loadCatalogue,
  type MessageId,
  type Messages,
} from "./catalogues.ts";

const cataloguesInUse = new Set<Catalogue>();
const loadedLanguage = signal(settings.peek().lang);

/** The language shown. It follows the setting as soon as that language's catalogues have come. */
export const language: ReadonlySignal<string> = loadedLanguage;

/** The language to ask of the library: the one shown, or English if the library lacks that. */
export function libraryLanguage(): Lang {
  const isKnown = variants.some(({ names }) => language.value in names);
  return isKnown ? (language.value as Lang) : "en";
}

/**
 * Declares the catalogues that a module needs, and returns the function that gives their messages:
 * `const t = texts("play")`, and then `t("play-passed", { side })`.
 */
export function texts<Names extends Catalogue>(...names: Names[]) {
  for (const name of names) cataloguesInUse.add(name);
  return <Id extends MessageId<Names>>(id: Id, ...values: Messages[Id]) => translate(id, ...values);
}

/** Any message. It is for ids that are data, whose catalogue was given to `withTexts`. */
export function translate<Id extends keyof Messages>(id: Id, ...values: Messages[Id]): string {
  return formatMessage(language.value, id, ...values);
}

/** Waits for an `import()`, and then for the catalogues that its modules declared and any in `more`. */
export async function withTexts<Module>(
  importing: Promise<Module>,
  ...more: Catalogue[]
): Promise<Module> {
  const module = await importing;
  for (const name of more) cataloguesInUse.add(name);
  await loadTexts();
  return module;
}

/** Loads every catalogue in use in the language that is set, and only then shows that language. */
export async function loadTexts(): Promise<void> {
  const { lang } = settings.peek();
  const names = [...cataloguesInUse];
  await Promise.all(names.map((name) => loadCatalogue(lang, name)));
  const isOutdated = lang !== settings.peek().lang || names.length < cataloguesInUse.size;
  if (isOutdated) await loadTexts();
  else loadedLanguage.value = lang;
}
