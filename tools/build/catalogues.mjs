// Reads the page's Fluent catalogues. Each folder of locales/ is a language.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Junk, Message, parse, Visitor } from "@fluent/syntax";
import { BuildError, root, write } from "./system.mjs";

export const LOCALES = join(root, "locales");
const GENERATED = join(root, "www/generated");
export const CATALOGUE_INDEX = join(GENERATED, "page-catalogues.ts");

/** The library and the element load these themselves. */
const NOT_THE_PAGES = ["terms", "library", "coach", "board"];

/** The languages' tags. English, which fills the others' gaps, comes last. */
export function languageTags(locales = LOCALES) {
  const folders = readdirSync(locales, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  const others = folders.map(({ name }) => name).filter((tag) => tag !== "en");
  return [...others.sort(), "en"];
}

/** The names of the page's catalogues: their files' names, without `.ftl`. */
export function catalogueNames(locales = LOCALES) {
  return readdirSync(join(locales, "en"))
    .filter((file) => file.endsWith(".ftl"))
    .map((file) => basename(file, ".ftl"))
    .filter((name) => !NOT_THE_PAGES.includes(name))
    .sort();
}

/**
 * A catalogue's messages, each with the names of its variables. An attribute is listed as `id.name`.
 * @param {string} tag
 * @param {string} name
 * @returns {Map<string, string[]>}
 */
export function messagesIn(tag, name, locales = LOCALES) {
  const messages = new Map();
  for (const entry of parse(sourceOf(tag, name, locales), {}).body) {
    if (entry instanceof Junk) {
      const cause = entry.annotations[0]?.message;
      throw new BuildError(`locales/${tag}/${name}.ftl: ${cause}, in\n${entry.content}`);
    }
    if (!(entry instanceof Message)) continue;
    if (entry.value) messages.set(entry.id.name, variablesIn(entry.value));
    for (const { id, value } of entry.attributes) {
      messages.set(`${entry.id.name}.${id.name}`, variablesIn(value));
    }
  }
  return messages;
}

/**
 * A message of site.ftl, or nothing if the language lacks it.
 * @param {string} tag
 * @param {string} id
 */
export function siteText(tag, id, locales = LOCALES) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(sourceOf(tag, "site", locales)));
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern) : undefined;
}

/** Writes the module through which the page finds its catalogues, and `tsc` its messages. */
export function writeCatalogueIndex() {
  write(CATALOGUE_INDEX, catalogueIndex());
}

export function catalogueIndex(locales = LOCALES) {
  const tags = languageTags(locales);
  const names = catalogueNames(locales).filter((name) => name !== "site");
  const languages = tags.map((tag) => ({ tag, name: ownName(tag, locales) }));
  /** @type {(tag: string, name: string) => string} */
  const fileEntry = (tag, name) => {
    const path = relative(GENERATED, join(locales, tag, `${name}.ftl`));
    return `{ tag: "${tag}", url: new URL(${JSON.stringify(path)}, import.meta.url).href }`;
  };
  const files = tags.flatMap((tag) =>
    names.map((name) => {
      const entries = tagsToLoad(tag, name, locales).map((source) => fileEntry(source, name));
      return `  "${tag}/${name}": [${entries.join(", ")}],`;
    }),
  );
  const ids = names.map((name) => {
    const quoted = [...messagesIn("en", name, locales).keys()].map((id) => `"${id}"`);
    return `  "${name}": ${quoted.join(" | ")};`;
  });
  const messages = names.flatMap((name) =>
    [...messagesIn("en", name, locales)].map(([id, variables]) => {
      const values = variables.map((variable) => `${variable}: string | number`).join("; ");
      return `  "${id}": [${values && `values: { ${values} }`}];`;
    }),
  );
  return `export const LANGUAGES = ${JSON.stringify(languages)};

/** By catalogue: its messages. */
export interface MessageIds {
${ids.join("\n")}
}

/** By language and catalogue: the files to load. */
export const FILES: Record<string, { tag: string; url: string }[]> = {
${files.join("\n")}
};

/** By message: the arguments that follow its id. */
export interface Messages {
${messages.join("\n")}
}
`;
}

/**
 * The language's own file, if it has one, and the English one if that has gaps to fill.
 * @param {string} tag
 * @param {string} name
 * @param {string} locales
 */
function tagsToLoad(tag, name, locales) {
  const own = messagesIn(tag, name, locales);
  if (own.size === 0) return ["en"];
  const isComplete = [...messagesIn("en", name, locales).keys()].every((id) => own.has(id));
  return isComplete ? [tag] : [tag, "en"];
}

/**
 * @param {string} tag
 * @param {string} locales
 */
function ownName(tag, locales) {
  const name = siteText(tag, "site-language", locales);
  if (name) return name;
  throw new BuildError(`locales/${tag}/site.ftl must name its language: site-language = …`);
}

/**
 * @param {string} tag
 * @param {string} name
 * @param {string} locales
 */
function sourceOf(tag, name, locales) {
  const path = join(locales, tag, `${name}.ftl`);
  // The decoder drops the byte order mark that some editors write, as the browser's does.
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : "";
}

class VariableCollector extends Visitor {
  /** @type {Set<string>} */
  names = new Set();

  /**
   * @override
   * @param {import("@fluent/syntax").VariableReference} reference
   */
  visitVariableReference(reference) {
    this.names.add(reference.id.name);
  }
}

/** @param {import("@fluent/syntax").Pattern} pattern */
function variablesIn(pattern) {
  const collector = new VariableCollector();
  collector.visit(pattern);
  return [...collector.names];
}
