import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./system.mjs";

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
