/** Fetches the Fluent catalogues of locales/, and formats their messages. */
import { type FluentBundle, FluentResource } from "@fluent/bundle";
import { HansuError } from "hansu";
import { FILES, type MessageIds, type Messages } from "../../generated/page-catalogues.ts";
import { fluentArgument, newBundle } from "../../shared/fluent.ts";

export type { Messages };

export type Catalogue = keyof MessageIds;

/** The id of a message in one of these catalogues. An attribute's is `id.name`. */
export type MessageId<In extends Catalogue> = MessageIds[In];

/** The id of a message that has this attribute. */
export type MessageWith<Attribute extends string> = {
  [Id in keyof Messages]: Id extends `${infer Owner}.${Attribute}` ? Owner : never;
}[keyof Messages];

/** The id of a message that takes no values. */
export type PlainMessageId = {
  [Id in keyof Messages]: Messages[Id] extends [] ? Id : never;
}[keyof Messages];

/** By language: the messages that have been loaded. */
const bundles = new Map<string, FluentBundle>();
const downloads = new Map<string, Promise<void>>();

/** Rejects with `load-failed`, and tries again when next called. */
export async function loadCatalogue(language: string, name: Catalogue): Promise<void> {
  const files = FILES[`${language}/${name}`] ?? [];
  await Promise.all(files.map(({ tag, url }) => loadFile(tag, url)));
}

function loadFile(language: string, url: string): Promise<void> {
  const key = `${language} ${url}`;
  const download =
    downloads.get(key) ??
    addFile(language, url).catch((cause) => {
      downloads.delete(key);
      throw new HansuError("load-failed", String(cause), { cause });
    });
  downloads.set(key, download);
  return download;
}

async function addFile(language: string, url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  bundleFor(language).addResource(new FluentResource(await response.text()));
}

function bundleFor(language: string): FluentBundle {
  const bundle = bundles.get(language) ?? newBundle(language);
  bundles.set(language, bundle);
  return bundle;
}

/** A message of a loaded catalogue. Where `language` lacks it, it is in English. */
export function formatMessage<Id extends keyof Messages>(
  language: string,
  id: Id,
  ...[values]: Messages[Id]
): string {
  const [name = "", attribute] = id.split(".");
  for (const bundle of [bundleFor(language), bundleFor("en")]) {
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    // With a list for its errors, Fluent writes a translation's faulty part as `{$name}`, and goes on.
    if (pattern) return bundle.formatPattern(pattern, fluentArguments(values), []);
  }
  return id;
}

function fluentArguments(values: Record<string, string | number> = {}) {
  const entries = Object.entries(values).map(([name, value]) => [name, fluentArgument(value)]);
  return Object.fromEntries(entries);
}
