// The page's catalogues and its sources agree. `tsc` checks the values that each call passes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { catalogueNames, messagesIn } from "../../tools/build/catalogues.mjs";
import { languageTags } from "../../tools/build/locales.mjs";
import { filesIn, root } from "../../tools/build/system.mjs";
import { importPage } from "../support/page-modules.js";

// The library owns terms.ftl, which the page only reads.
const NAMES = catalogueNames().filter((name) => name !== "terms");
const IDS = NAMES.flatMap((name) => [...messagesIn("en", name).keys()]);

const SOURCES = ["www/page", "www/games"]
  .flatMap((folder) => filesIn(join(root, folder)).map((file) => join(folder, file)))
  .filter((path) => /\.tsx?$/.test(path))
  .concat("tools/build/catalogues.mjs", "tools/build/vite.config.mjs")
  .map((path) => ({ path, code: readFileSync(join(root, path), "utf8") }));

/** A quoted id, a template that starts as one, or a template that adds an attribute to one. */
const MENTION = new RegExp(
  `["\`]((?:${NAMES.join("|")})-(?:[\\w.-]|\\$\\{.*?\\})+|\\$\\{[\\w.]*message\\}\\.\\w+)["\`]`,
  "g",
);

/** Class names and other words that only look like ids. */
const NOT_A_MESSAGE = /\b(?:class=|id: |name: )$/;

const mentions = SOURCES.flatMap(({ path, code }) =>
  [...code.matchAll(MENTION)]
    .filter(({ index }) => !NOT_A_MESSAGE.test(code.slice(index - 10, index)))
    .map(([, text]) => {
      const literalParts = text.split(/\$\{.*?\}/).map((part) => part.replaceAll(".", "\\."));
      const pattern = new RegExp(`^${literalParts.join("[\\w-]+")}$`);
      return { where: `${path}: ${text}`, ids: IDS.filter((id) => pattern.test(id)) };
    }),
);

test("every message that the code names is in a catalogue", () => {
  assert.deepEqual(
    mentions.filter(({ ids }) => ids.length === 0).map(({ where }) => where),
    [],
  );
});

test("every message of the catalogues is used", () => {
  const used = new Set(mentions.flatMap(({ ids }) => ids));
  assert.deepEqual(
    IDS.filter((id) => !used.has(id)),
    [],
  );
});

test("each id starts with its catalogue's name, so that no two are the same", () => {
  for (const name of NAMES) {
    for (const id of messagesIn("en", name).keys()) assert.ok(id.startsWith(`${name}-`), id);
  }
});

test("Korean has every message", () => {
  assert.deepEqual(
    NAMES.flatMap((name) => [...messagesIn("ko", name).keys()]).sort(),
    IDS.toSorted(),
  );
});

test("no translation has a message or a variable that English lacks", () => {
  for (const name of NAMES) {
    const english = messagesIn("en", name);
    for (const tag of languageTags()) {
      for (const [id, variables] of messagesIn(tag, name)) {
        const isKnown =
          english.has(id) && variables.every((variable) => english.get(id).includes(variable));
        assert.ok(isKnown, `${tag}: ${id}`);
      }
    }
  }
});

test("a module that the page loads on demand waits for its catalogues", () => {
  for (const { path, code } of SOURCES.filter(({ path }) => path.startsWith("www/page"))) {
    assert.doesNotMatch(code, /(?<!withTexts\(\s*)\bimport\("/, path);
  }
});

test("a Korean particle follows the last sound of its word", async () => {
  const { withParticle } = await importPage("shared/korean.ts");
  const subjects = ["한", "초", "백", "보라", "빨강"].map((word) => withParticle(word, "이", "가"));
  assert.deepEqual(subjects, ["한이", "초가", "백이", "보라가", "빨강이"]);
});
