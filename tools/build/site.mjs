import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { bundle, script } from "./bundle.mjs";
import { ENTRIES, replaceFiles } from "./library.mjs";
import { notices } from "./notices.mjs";
import { BuildError, digest, filesIn, root, write } from "./system.mjs";

const PAGE = join(root, "www/page");
const PUBLIC = join(PAGE, "public");
const SERVICE_WORKER = join(root, "www/offline/worker/index.ts");

/** Each template, and the script that it starts. */
const MAIN = { html: "index.html", name: "main", entry: "main.tsx" };
const PAGES = [MAIN, { html: "embed.html", name: "embed", entry: "embed.ts" }];

/** Writes dist/site. The pages and the site's copy of the library share their chunks. */
export async function buildSite() {
  const pageEntries = Object.fromEntries(PAGES.map(({ name, entry }) => [name, join(PAGE, entry)]));
  const files = await bundle({ entryPoints: { ...ENTRIES, ...pageEntries }, splitting: true });
  for (const page of PAGES) {
    const js = addHash(files, `${page.name}.js`);
    const css = addHash(files, `${page.name}.css`);
    const style = css ? `<link rel="stylesheet" href="${css}">` : "";
    files.set(
      page.html,
      fill(page, template(page), style, `<script type="module" src="${js}"></script>`),
    );
  }
  files.set("NOTICES.txt", notices());
  copy(files, PUBLIC, ".");
  copy(files, join(root, "www/examples"), "examples");

  const paths = [...files.keys()].sort();
  const version = digest(paths.flatMap((path) => [path, files.get(path) ?? ""]));
  const define = { PRECACHE: JSON.stringify(paths), VERSION: JSON.stringify(version) };
  files.set("sw.js", await script(SERVICE_WORKER, { define }));
  replaceFiles(join(root, "dist/site"), files);
}

/** Writes dist/hansu.html. */
export async function buildSingleFile() {
  const files = await bundle({
    entryPoints: { main: join(PAGE, MAIN.entry) },
    define: { SINGLE_FILE: "true" },
  });
  const css = Buffer.from(files.get("main.css") ?? "").toString();
  // esbuild escapes "</script", but "<!--" also changes how HTML reads a script.
  const js = String(files.get("main.js")).replaceAll("<!--", "\\x3C!--");
  const html = template(MAIN).replace(/<link\b[^>]*>/g, inlineLink);
  const filled = fill(MAIN, html, `<style>${css}</style>`, `<script type="module">${js}</script>`);
  write(join(root, "dist/hansu.html"), `${filled}<!--\n${notices()}-->\n`);
}

/** @param {{ html: string }} page */
function template({ html }) {
  return readFileSync(join(PAGE, html), "utf8");
}

/**
 * Puts the style at the end of the head, and the script in place of the tag that names the entry.
 * @param {{ html: string, entry: string }} page
 * @param {string} html
 * @param {string} style
 * @param {string} scriptTag
 */
function fill(page, html, style, scriptTag) {
  const tag = new RegExp(`<script[^>]* src="(?:\\./)?${page.entry}"[^>]*></script>`).exec(
    html,
  )?.[0];
  if (!tag || !html.includes("</head>")) {
    const wanted = `<script type="module" src="${page.entry}"></script>`;
    throw new BuildError(`www/page/${page.html} needs a </head> and ${wanted}`);
  }
  return html.replace("</head>", () => `${style}</head>`).replace(tag, () => scriptTag);
}

/**
 * A single file has no neighbours: its SVG icon goes inside it, and other links to files go.
 * @param {string} link
 */
function inlineLink(link) {
  const href = /href="([^"]*)"/.exec(link)?.[1];
  if (!href || href.startsWith("data:")) return link;
  if (!link.includes('rel="icon"') || extname(href) !== ".svg") return "";
  const icon = readFileSync(join(PUBLIC, href)).toString("base64");
  return link.replace(`"${href}"`, `"data:image/svg+xml;base64,${icon}"`);
}

/**
 * Renames a file after its contents, so that a cache never serves a stale one.
 * @param {Map<string, string | Uint8Array>} files
 * @param {string} path
 */
function addHash(files, path) {
  const content = files.get(path);
  if (content === undefined) return undefined;
  const hashed = path.replace(".", `-${digest([content])}.`);
  files.delete(path);
  files.set(hashed, content);
  return hashed;
}

/**
 * @param {Map<string, string | Uint8Array>} files
 * @param {string} from
 * @param {string} to
 */
function copy(files, from, to) {
  for (const file of filesIn(from)) files.set(join(to, file), readFileSync(join(from, file)));
}
