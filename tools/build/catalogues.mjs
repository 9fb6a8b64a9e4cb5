// Lists the catalogues that the page fetches, and gives their messages types.
import { readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { GroupComment, Junk, Message, parse, Visitor } from "@fluent/syntax";
import { LOCALES, languageTags, readCatalogue, textIn } from "./locales.mjs";
import { BuildError, GENERATED, write } from "./system.mjs";

export const CATALOGUE_INDEX = join(GENERATED, "page-catalogues.ts");

/** The library, the element and the command load these themselves. */
const NOT_THE_PAGES = ["library", "coach", "board", "cli"];

/** The names of the page's catalogues: their files' names, without `.ftl`. */
export function catalogueNames(locales = LOCALES) {
  return readdirSync(join(locales, "en"))
    .filter((file) => file.endsWith(".ftl"))
    .map((file) => basename(file, ".ftl"))
    .filter((name) => !NOT_THE_PAGES.includes(name))
    .sort();
}

/**
 * A catalogue's messages, each with the names of its variables: those that it reads, and those that
 * its group's comment offers to translations. An attribute is listed as `id.name`.
 * @param {string} tag
 * @param {string} name
 * @returns {Map<string, string[]>}
 */
export function messagesIn(tag, name, locales = LOCALES) {
  const messages = new Map();
  /** @type {string[]} */
  let offered = [];
  for (const entry of parse(readCatalogue(tag, `${name}.ftl`, locales), {}).body) {
    if (entry instanceof Junk) {
      const cause = entry.annotations[0]?.message;
      throw new BuildError(`locales/${tag}/${name}.ftl: ${cause}, in\n${entry.content}`);
    }
    if (entry instanceof GroupComment) offered = entry.content.match(/(?<=\$)\w+/g) ?? [];
    if (!(entry instanceof Message)) continue;
    if (entry.value) messages.set(entry.id.name, variablesIn(entry.value, offered));
    for (const { id, value } of entry.attributes) {
      messages.set(`${entry.id.name}.${id.name}`, variablesIn(value, offered));
    }
  }
  return messages;
}

/** Writes the module through which the page finds its catalogues, and `tsc` its messages. */
export function writeCatalogueIndex() {
  write(CATALOGUE_INDEX, catalogueIndex());
}

export function catalogueIndex(locales = LOCALES) {
  // The page lists English last.
  const tags = [...languageTags(locales).slice(1), "en"];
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
  const name = textIn(tag, "site.ftl", "site-language", locales);
  if (name) return name;
  throw new BuildError(`locales/${tag}/site.ftl must name its language: site-language = …`);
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

/**
 * @param {import("@fluent/syntax").Pattern} pattern
 * @param {string[]} offered
 */
function variablesIn(pattern, offered) {
  const collector = new VariableCollector();
  collector.visit(pattern);
  return [...new Set([...collector.names, ...offered])];
}
