import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { BuildError, root } from "./system.mjs";

export const LOCALES = join(root, "locales");

/** The names of the folders in locales/, English first. */
export function languageTags() {
  const tags = readdirSync(LOCALES).filter((name) => !name.startsWith("."));
  return ["en", ...tags.filter((tag) => tag !== "en").sort()];
}

/** @type {(tag: string, file: string) => string} */
export function readCatalogue(tag, file) {
  return readFileSync(join(LOCALES, tag, file), "utf8");
}

/**
 * A name from a language's terms.ftl.
 * @type {(tag: string, id: string) => string}
 */
export function termIn(tag, id) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(readCatalogue(tag, "terms.ftl")));
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new BuildError(`locales/${tag}/terms.ftl has no ${id}`);
  return bundle.formatPattern(pattern);
}
