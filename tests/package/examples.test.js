// Runs the `js` and `html` examples of the manual. docs/development.md says how they are read.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { Game, writeGames } from "../../dist/index.js";
import { filesIn } from "../../tools/build/system.mjs";
import { useBrowser } from "../support/browser.js";
import { project, root, runModule } from "../support/project.js";

const IMPORT = /^import\b[^;]*;/gm;
const NEEDS_PAGE = /"hansu\/board"|\b(board|document|window)\./;

/** Turns `expression; // => value` into a check. */
function withChecks(code) {
  return code.replace(/^( *)(\S.*); *\/\/ => (.+)$/gm, "$1same($2, $3);");
}

const SAME = `function same(...values) {
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const [actual, expected] = values.map((value) => JSON.stringify(value, sorted));
  if (actual !== expected) throw new Error("The manual says " + expected + " but it is " + actual);
}`;

/** A page's examples. One that does not import from "hansu" goes on from the one before it. */
function examplesOf(file) {
  const text = readFileSync(join(root, file), "utf8");
  const examples = [];
  for (const { 1: kind, 2: code, index } of text.matchAll(/^```(js|html)\n(.*?)^```/gms)) {
    const name = `${file}:${text.slice(0, index).split("\n").length}`;
    const before = examples.findLast((example) => example.blocks);
    if (kind === "html") examples.push({ name, html: code });
    else if (before && !/^import .*"hansu(\/board)?";|from "hansu";/m.test(code))
      before.blocks.push(code);
    else examples.push({ name, blocks: [code] });
  }
  return examples;
}

/** Each block has a scope inside the one before, so it may use names or declare them again. */
function program(blocks) {
  const imports = new Set(blocks.flatMap((code) => code.match(IMPORT) ?? []));
  const bodies = blocks.map((code) => `{\n${withChecks(code.replace(IMPORT, ""))}`);
  return [...imports, SAME, ...bodies, "}".repeat(blocks.length)].join("\n");
}

const pages = {};
const browser = useBrowser({ pages });
let folder;
before(async () => {
  const file = (variant, move, format) => {
    const game = new Game(variant);
    game.play(move);
    return writeGames([game.toRecord()], format);
  };
  folder = await project({
    "games.pdn": file("international", "32-28", "pdn"),
    "games.gib": file("janggi", "a4b4", "gib"),
  });
});

/** Opens a page, in which no board may report an error. */
async function show(t, body) {
  pages["/"] = `<!doctype html><meta charset="utf-8">
    <script type="importmap">{"imports":{"hansu":"/index.js","hansu/board":"/board.js"}}</script>
    <script>failures = []; addEventListener("error", (e) => e.detail && failures.push(e.detail.message), true)</script>
    <body>${body}`;
  const page = await browser.open(t);
  // An example's script or frame may name any site; none is visited, and our files stand in.
  await page.route(
    (url) =>
      url.origin !== new URL(browser.url).origin || /.\/(index|board)\.js$/.test(url.pathname),
    (route) => {
      const entry = /(index|board)\.js$/.exec(route.request().url())?.[0];
      const headers = { "access-control-allow-origin": "*", "content-type": "text/javascript" };
      return entry
        ? route.fulfill({ headers, body: `export * from "${browser.url}${entry}";` })
        : route.abort();
    },
  );
  await page.goto(browser.url);
  return page;
}

async function checkBoards(page) {
  await page.evaluate(() => import("hansu/board").then(() => new Promise(requestAnimationFrame)));
  assert.deepEqual(await page.evaluate("failures"), []);
  const games = await page.$$eval("hansu-board", (boards) => boards.map((board) => !!board.game));
  assert.ok(games.every(Boolean));
}

const files = [...readdirSync(root), ...filesIn(join(root, "docs")).map((file) => `docs/${file}`)];
const examples = files.filter((file) => file.endsWith(".md")).flatMap(examplesOf);

test("the manual has examples of both kinds", () => {
  assert.ok(examples.some(({ html }) => html) && examples.some(({ blocks }) => blocks));
});

for (const { name, html, blocks } of examples) {
  test(name, async (t) => {
    if (html) return checkBoards(await show(t, html));
    const code = program(blocks);
    if (!NEEDS_PAGE.test(code)) return runModule(folder, code);
    pages["/example.js"] = code;
    const page = await show(
      t,
      '<hansu-board></hansu-board><script type="module" src="board.js"></script>',
    );
    await page.evaluate(async () => {
      const given = { board: document.querySelector("hansu-board"), socket: { send() {} } };
      Object.assign(window, await import("hansu"), given);
      await import("/example.js");
    });
    await checkBoards(page);
  });
}
