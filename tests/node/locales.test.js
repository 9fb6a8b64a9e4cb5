// The catalogues in locales/, against each other and against the source.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse, Visitor } from "@fluent/syntax";
import { LOCALES, languageTags, readCatalogue } from "../../tools/build/locales.mjs";
import { filesIn, root } from "../../tools/build/system.mjs";

/** Collects the variables of a message, and of the messages that it includes. */
class Variables extends Visitor {
  names = new Set();

  constructor(messages) {
    super();
    this.messages = messages;
  }

  visitVariableReference({ id }) {
    this.names.add(id.name);
  }

  visitMessageReference({ id }) {
    assert.ok(this.messages.has(id.name), `There is no message ${id.name} to include`);
    this.visit(this.messages.get(id.name).entry);
  }
}

/**
 * A language's messages by id. `used` are the variables that a message reads. `optional` are those
 * that its comment or its group's comment names, among which a translation may choose.
 */
function messagesOf(tag) {
  const messages = new Map();
  for (const file of filesIn(join(LOCALES, tag))) {
    let groupComment = "";
    for (const entry of parse(readCatalogue(tag, file), {}).body) {
      assert.notEqual(entry.type, "Junk", `${tag}/${file} is not Fluent at: ${entry.content}`);
      if (entry.type === "GroupComment") groupComment = entry.content;
      if (entry.type !== "Message") continue;
      const id = entry.id.name;
      assert.ok(!messages.has(id), `${tag} has ${id} twice`);
      const comments = `${groupComment} ${entry.comment?.content ?? ""}`;
      messages.set(id, { file, entry, optional: comments.match(/(?<=\$)[a-z]\w*/gi) ?? [] });
    }
  }
  for (const found of messages.values()) {
    const variables = new Variables(messages);
    variables.visit(found.entry);
    found.used = [...variables.names];
  }
  return messages;
}

const english = messagesOf("en");
const argumentsOf = ({ used, optional }) => [...new Set([...used, ...optional])].sort();
const without = (all, others) => all.filter((item) => !others.includes(item));

function keysOf(messages) {
  return [...messages].flatMap(([id, { file, entry }]) => [
    `${file}: ${id}`,
    ...entry.attributes.map((attribute) => `${file}: ${id}.${attribute.id.name}`),
  ]);
}

for (const tag of languageTags().slice(1)) {
  test(`${tag} has the keys that English has, and no others`, () => {
    const own = keysOf(messagesOf(tag));
    const wanted = keysOf(english);
    const faults = { missing: without(wanted, own), unused: without(own, wanted) };
    assert.deepEqual(faults, { missing: [], unused: [] });
  });

  test(`${tag} reads the arguments that English has, and no others`, () => {
    for (const [id, { used }] of messagesOf(tag)) {
      const original = english.get(id);
      if (!original) continue;
      const missing = without(without(original.used, original.optional), used);
      const unknown = without(used, argumentsOf(original));
      assert.deepEqual({ id, missing, unknown }, { id, missing: [], unknown: [] });
    }
  });
}

const source = ["src", "www"]
  .flatMap((folder) => filesIn(join(root, folder)).map((file) => join(folder, file)))
  .filter((path) => /\.(rs|tsx?|html)$/.test(path) && !path.startsWith("www/generated"))
  // These two write site.ftl into the site's HTML, its manifest and its list of languages.
  .concat("tools/build/catalogues.mjs", "tools/build/vite.config.mjs")
  .map((path) => readFileSync(join(root, path), "utf8"))
  .join("\n")
  .replace(/^\s*(\/\/|\/?\*).*/gm, "");

/** The names in `a, b = f(c, d))` or in `a, b: f(c, d) }`, up to the bracket that ends them. */
function argumentNames(text) {
  let outermost = "";
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|./gs)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (depth === 0 && token.length === 1) outermost += token;
    if (depth < 0) break;
  }
  return outermost.split(",").flatMap((argument) => /\w+/.exec(argument) ?? []);
}

/** The opening of a call of the library's `message`, the crate's `message!` or the element's `text`. */
const CALL = /\b(?:message!?|text(?=\(\s*"board-))\(\s*"([^"]+)"(,\s*\{)?/g;

test("each message that the source makes is in the catalogues, with those arguments", () => {
  const calls = [...source.matchAll(CALL)];
  assert.ok(calls.length > 200);
  for (const { 0: opening, 1: id, index } of calls) {
    assert.ok(english.has(id), `locales/en has no ${id}`);
    const given = argumentNames(source.slice(index + opening.length)).sort();
    assert.deepEqual({ id, given }, { id, given: argumentsOf(english.get(id)) });
  }
});

test("the source uses every message", () => {
  const prefixes = source.match(/(?<=`)[\w-]+-(?=\$\{)/g) ?? [];
  const unused = [...english].filter(([id, { file }]) => {
    // A test in the crate checks the terms against the values that they name.
    if (file === "terms.ftl") return false;
    return !source.includes(`"${id}"`) && !prefixes.some((prefix) => id.startsWith(prefix));
  });
  assert.deepEqual(keysOf(unused), []);
});
