import { readFileSync } from "node:fs";
import { join } from "node:path";
import { targetFolder } from "./rust.mjs";
import { root, run } from "./system.mjs";

export const CRATE_REPORT = join(root, "tests/data/package/crate-report.txt");

// The report is read from rustdoc's pages, because its JSON output needs a nightly compiler.
const ITEM_LINK = /href="((?:\w+\/)*\w+\.\w+\.html)"/g;
const DECLARATION = /<pre class="rust item-decl">(.*?)<\/pre>/s;
const MEMBER = /<h4 class="code-header">(pub .*?)<\/h4>/gs;
const TRAIT_IMPL = /<h3 class="code-header">(impl.*?)<\/h3>/gs;
/** Traits that no program can name, and which come and go with the compiler's version. */
const UNSTABLE_TRAIT = /^impl !?(Freeze|StructuralPartialEq|UnsafeUnpin) /;

/** The crate's documented items: their declarations, their methods and the traits that they have. */
export function crateReport() {
  run("cargo", ["doc", "--locked", "--quiet", "--no-deps", "--lib", "-p", "hansu"]);
  /** @param {string} page */
  const read = (page) => readFileSync(join(targetFolder(), "doc/hansu", page), "utf8");
  const pages = captures(read("all.html"), ITEM_LINK).sort();
  const parts = pages.map((page) => `== ${page.replace(".html", "")}\n${describe(read(page))}`);
  const heading = "The public surface of the crate. `./build.sh api` writes this file.";
  return `${[heading, ...parts].join("\n\n")}\n`;
}

/** @param {string} page */
function describe(page) {
  const [own = ""] = page.split('<h2 id="blanket-implementations"');
  const members = captures(own, MEMBER).map(oneLine);
  const traits = captures(own, TRAIT_IMPL)
    .map(oneLine)
    .filter((header) => header.includes(" for ") && !UNSTABLE_TRAIT.test(header));
  const declaration = plainText(DECLARATION.exec(own)?.[1] ?? "");
  return [declaration, ...members.sort(), ...traits.sort()].join("\n");
}

/** @type {(text: string, pattern: RegExp) => string[]} */
function captures(text, pattern) {
  return [...text.matchAll(pattern)].map(([, capture = ""]) => capture);
}

/** @param {string} html */
function oneLine(html) {
  return plainText(html).replace(/\s+/g, " ");
}

/** @param {string} html */
function plainText(html) {
  return html
    .replace(/<summary.*?<\/summary>/gs, "")
    .replaceAll("</div>", "\n")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&amp;", "&")
    .trim();
}
