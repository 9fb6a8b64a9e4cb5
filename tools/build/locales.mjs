// Reads the Fluent catalogues. Each folder of locales/ is a language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { BuildError, root } from "./system.mjs";

export const LOCALES = join(root, "locales");

/** The names of the folders in locales/, English first. */
export function languageTags(locales = LOCALES) {
  const folders = readdirSync(locales, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && !entry.name.startsWith("."),
  );
  const others = folders.map(({ name }) => name).filter((tag) => tag !== "en");
  return ["en", ...others.sort()];
}

/**
 * A catalogue's text, which is empty if the language lacks the file.
 * @param {string} tag
 * @param {string} file
 */
export function readCatalogue(tag, file, locales = LOCALES) {
  const path = join(locales, tag, file);
  // The decoder drops the byte order mark that some editors write, as the browser's does.
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : "";
}

/**
 * A message that takes no arguments, or nothing if the language lacks it.
 * @param {string} tag
 * @param {string} file
 * @param {string} id
 */
export function textIn(tag, file, id, locales = LOCALES) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(readCatalogue(tag, file, locales)));
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern) : undefined;
}

/**
 * A name from a language's terms.ftl, or else from the English one.
 * @type {(tag: string, id: string) => string}
 */
export function termIn(tag, id) {
  const name = textIn(tag, "terms.ftl", id) ?? textIn("en", "terms.ftl", id);
  if (!name) throw new BuildError(`locales/en/terms.ftl has no ${id}`);
  return name;
}
