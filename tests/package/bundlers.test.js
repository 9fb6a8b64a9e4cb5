import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { before, test } from "node:test";
import { promisify } from "node:util";
import webpack from "webpack";
import { BOARD_PAGE_LIMIT, gzippedSize } from "../../tools/build/size.mjs";
import { filesIn } from "../../tools/build/system.mjs";
import { serve, useBrowser } from "../support/browser.js";
import { attempt, project, succeed, tool } from "../support/project.js";

const APP = `
  import { Game } from "hansu";
  import "hansu/board";
  const board = document.body.appendChild(document.createElement("hansu-board"));
  board.game = new Game("english");
  window.sharesGame = new (customElements.get("hansu-board"))().game instanceof Game;
  window.suggest = () => board.game.suggest({ nodes: 2000 }).then(
    ({ move }) => board.game.validate(move).legal,
    (error) => error.code,
  );`;

const SERVER = `
  import { Game } from "hansu";
  import "hansu/board";
  console.log(new Game("english").legalMoves().length);`;

/** webpack gives this to any app over 244 KiB before gzip. size.test.js has our own limit. */
const WEBPACK_SIZE_ADVICE = /^((asset|entrypoint) size limit|webpack performance recommendations):/;

const VITE_SIZE_ADVICE = /\[plugin .*reporter\] *\n\(!\) Some chunks are larger .*\n(- .*\n)+/;

const browser = useBrowser();
let folder;
before(async () => {
  folder = await project({
    "index.html": '<!doctype html><body><script type="module" src="/src/index.js"></script>',
    "src/index.js": APP,
    "src/server.js": SERVER,
    "whole.config.js": "export default { ssr: { noExternal: true } };",
  });
});

/** The app defines the element, searches in a worker, and recovers from a lost connection. */
async function checkApp(t, built, pages) {
  let offline = false;
  const server = await serve(join(folder, built), { pages, refuse: () => offline });
  t.after(server.close);
  const page = await browser.open(t, server.url);
  assert.equal(await page.evaluate("sharesGame"), true);
  offline = true;
  assert.equal(await page.evaluate("suggest()"), "load-failed");
  offline = false;
  const worker = page.waitForEvent("worker");
  assert.equal(await page.evaluate("suggest()"), true);
  await worker;
}

test("Vite builds an app with no settings, without the encoding tables, and warns only of size", async (t) => {
  const { code, stdout, stderr } = await attempt(folder, tool("vite"), "build", "--outDir", "vite");
  assert.equal(code, 0, stdout + stderr);
  assert.equal(stderr.replace(VITE_SIZE_ADVICE, "").trim(), "");
  const built = join(folder, "vite");
  const files = filesIn(built);
  const entry = files.find((name) => /^index-.*\.js$/.test(basename(name)));
  assert.ok(gzippedSize(join(built, entry)) < BOARD_PAGE_LIMIT);
  for (const file of files.filter((name) => name !== entry && !name.includes("endgame"))) {
    assert.ok(statSync(join(built, file)).size < 500_000, file);
  }
  await checkApp(t, "vite");
});

test("Vite bundles it for server-side rendering", async () => {
  const flags = ["--ssr", "src/server.js", "--config", "whole.config.js", "--outDir", "server"];
  await succeed(folder, tool("vite"), "build", ...flags);
  assert.equal(await succeed(folder, process.execPath, "server/server.js"), "7");
});

test("webpack builds an app with no settings, and warns of nothing but size", async (t) => {
  const output = { path: join(folder, "webpack") };
  const stats = await promisify(webpack)({ context: folder, mode: "production", output });
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
  const messages = [...errors, ...warnings].map(({ message }) => message);
  assert.deepEqual(
    messages.filter((message) => !WEBPACK_SIZE_ADVICE.test(message)),
    [],
  );
  await checkApp(t, "webpack", { "/": '<!doctype html><body><script src="main.js"></script>' });
});
